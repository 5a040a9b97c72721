/* What Microsoft's C library and conio.h add, for --lenient. It declares few other names, since a program may use them. */
#ifndef QUEENS_WINDOWS_H
#define QUEENS_WINDOWS_H
#include <stdarg.h>
#include <stdio.h>

#define __int16 short
#define __int32 int
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define _T(text) text
#define printf_s printf
#define fprintf_s fprintf
typedef char _TCHAR;
typedef int errno_t;

/* No one is at the keyboard, so a wait for a key ends at once. */
static __inline__ int getch(void) { return '\r'; }
static __inline__ int getche(void) { return '\r'; }
static __inline__ int _getch(void) { return '\r'; }
static __inline__ int _getche(void) { return '\r'; }
static __inline__ int kbhit(void) { return 1; }
static __inline__ int _kbhit(void) { return 1; }

/* The _s functions take a size after each %c, %s and %[. Here it becomes the conversion's width. */
static __inline__ int queens_scan(FILE *file, const char *text, const char *format, va_list arguments) {
    char plain[2048];
    void *p[24] = {0};
    size_t length = 0;
    int count = 0;
    while (*format && length < sizeof plain - 320 && count < 24) {
        int stores, has_width = 0;
        if ((plain[length++] = *format++) != '%') continue;
        stores = *format != '*' && *format != '%';
        while (*format && __builtin_strchr("*0123456789hlLzjt", *format) && length < sizeof plain - 300) {
            has_width |= *format >= '0' && *format <= '9';
            plain[length++] = *format++;
        }
        if (stores) p[count++] = va_arg(arguments, void *);
        if (stores && (*format == 'c' || *format == 's' || *format == '[')) {
            unsigned size = va_arg(arguments, unsigned);
            if (*format != 'c' && !has_width && size > 1) length += sprintf(plain + length, "%u", size - 1);
        }
        if (*format) plain[length++] = *format++;
    }
    plain[length] = 0;
#define QUEENS_EIGHT(i) p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5], p[i + 6], p[i + 7]
    return file ? fscanf(file, plain, QUEENS_EIGHT(0), QUEENS_EIGHT(8), QUEENS_EIGHT(16))
                : sscanf(text, plain, QUEENS_EIGHT(0), QUEENS_EIGHT(8), QUEENS_EIGHT(16));
}

#define QUEENS_SCAN(file, text)                        \
    int count;                                         \
    va_list arguments;                                 \
    va_start(arguments, format);                       \
    count = queens_scan(file, text, format, arguments); \
    va_end(arguments);                                 \
    return count
static __inline__ int scanf_s(const char *format, ...) { QUEENS_SCAN(stdin, 0); }
static __inline__ int fscanf_s(FILE *file, const char *format, ...) { QUEENS_SCAN(file, 0); }
static __inline__ int sscanf_s(const char *text, const char *format, ...) { QUEENS_SCAN(0, text); }

static __inline__ char *gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return 0;
    if (!__builtin_strchr(line, '\n')) {
        int next = getchar();
        if (next != '\n') ungetc(next, stdin);
    }
    line[__builtin_strcspn(line, "\n")] = 0;
    return line;
}

#define QUEENS_PRINT(to, size)                     \
    int count;                                       \
    va_list arguments;                               \
    va_start(arguments, format);                     \
    count = vsnprintf(to, size, format, arguments);  \
    va_end(arguments);                               \
    return count
static __inline__ int sprintf_s(char *to, size_t size, const char *format, ...) { QUEENS_PRINT(to, size); }
static __inline__ int strcpy_s(char *to, size_t size, const char *from) { return snprintf(to, size, "%s", from) < 0; }
static __inline__ int strcat_s(char *to, size_t size, const char *from) {
    size_t used = __builtin_strlen(to);
    return strcpy_s(to + used, size - used, from);
}
static __inline__ int memcpy_s(void *to, size_t size, const void *from, size_t count) {
    return count > size || !__builtin_memcpy(to, from, count);
}
static __inline__ int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
static __inline__ int freopen_s(FILE **file, const char *name, const char *mode, FILE *stream) {
    return !(*file = freopen(name, mode, stream));
}

#ifdef __cplusplus
/* In C++, an array brings its own size. */
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N> int strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> int strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <size_t N> int sprintf_s(char (&to)[N], const char *format, ...) { QUEENS_PRINT(to, N); }
#endif
#endif
