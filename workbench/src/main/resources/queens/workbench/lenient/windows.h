/* The little of windows.h that students use, for --lenient: timers work, and console settings do nothing. */
#ifndef QUEENS_WINDOWS_API_H
#define QUEENS_WINDOWS_API_H
#include <queens_windows.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef void *HANDLE;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct { short X, Y; } COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#ifndef __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define ZeroMemory(start, size) memset(start, 0, size)

static __inline__ void Sleep(DWORD millis) {}
static __inline__ ULONGLONG GetTickCount64(void) { return (ULONGLONG)clock() * 1000 / CLOCKS_PER_SEC; }
static __inline__ DWORD GetTickCount(void) { return (DWORD)GetTickCount64(); }
static __inline__ BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { now->QuadPart = clock(); return TRUE; }
static __inline__ BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { rate->QuadPart = CLOCKS_PER_SEC; return TRUE; }
static __inline__ HANDLE GetStdHandle(int which) { return 0; }
static __inline__ BOOL SetConsoleCP(UINT page) { return TRUE; }
static __inline__ BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static __inline__ BOOL SetConsoleTitle(const char *title) { return TRUE; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return TRUE; }
#endif
