/* Microsoft's itoa and its kin, for --lenient. Many programs define their own, so a name is taken only where it is missing. */
#ifndef QUEENS_STRINGS_H
#define QUEENS_STRINGS_H
#include <stddef.h>

static __inline__ char *queens_strrev(char *text) {
    size_t first = 0, end = __builtin_strlen(text);
    for (; first + 1 < end; first++, end--) {
        char kept = text[first];
        text[first] = text[end - 1];
        text[end - 1] = kept;
    }
    return text;
}

static __inline__ char *queens_ui64toa(unsigned long long value, char *to, int radix) {
    char *next = to;
    if (radix < 2 || radix > 36) __builtin_abort();
    do *next++ = "0123456789abcdefghijklmnopqrstuvwxyz"[value % radix];
    while (value /= radix);
    *next = 0;
    return queens_strrev(to);
}

/* Only base 10 has a sign. In any other, a negative number is read as unsigned, and on Windows a long has 32 bits. */
static __inline__ char *queens_i64toa(long long value, char *to, int radix) {
    if (value >= 0 || radix != 10) return queens_ui64toa(value, to, radix);
    *to = '-';
    return queens_ui64toa(-(unsigned long long)value, to + 1, radix) - 1;
}
static __inline__ char *queens_ltoa(long value, char *to, int radix) {
    return queens_i64toa(value < 0 && radix != 10 ? (long long)(unsigned)value : value, to, radix);
}
static __inline__ char *queens_itoa(int value, char *to, int radix) { return queens_ltoa(value, to, radix); }
static __inline__ int queens_itoa_s(int value, char *to, size_t size, int radix) {
    char digits[34];
    if (__builtin_strlen(queens_itoa(value, digits, radix)) >= size) __builtin_abort();
    return !__builtin_strcpy(to, digits);
}
#ifdef __cplusplus
template <size_t N> int queens_itoa_s(int value, char (&to)[N], int radix) { return queens_itoa_s(value, to, N, radix); }
#endif
#define queens_ultoa queens_ui64toa
#define queens_ulltoa queens_ui64toa
#define queens_lltoa queens_i64toa

static __inline__ int queens_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c; }
static __inline__ char *queens_strlwr(char *text) {
    char *next;
    for (next = text; *next; next++) *next = (char)queens_lower(*next);
    return text;
}
static __inline__ char *queens_strupr(char *text) {
    char *next;
    for (next = text; *next; next++) *next = *next >= 'a' && *next <= 'z' ? *next - 'a' + 'A' : *next;
    return text;
}
static __inline__ int queens_strnicmp(const char *one, const char *other, size_t count) {
    for (; count && *one && queens_lower(*one) == queens_lower(*other); count--) one++, other++;
    return count ? queens_lower(*one) - queens_lower(*other) : 0;
}
static __inline__ int queens_stricmp(const char *one, const char *other) { return queens_strnicmp(one, other, (size_t)-1); }
#define queens_strcmpi queens_stricmp
#endif
