#include <locale.h>
#include <stdint.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// The C library declares it only on request, which a module cannot make.
extern int wcwidth(wchar_t);

// The address of a UTF-8 locale, or 0 if the system has none.
static inline uintptr_t shim_utf8_locale(void) {
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return (uintptr_t)(locale ? locale : newlocale(LC_CTYPE_MASK, "UTF-8", (locale_t)0));
}

// With 0 for the locale, the process's own is used.
static inline int shim_width(uint32_t scalar, uintptr_t locale) {
    locale_t usual = uselocale((locale_t)locale);
    int width = wcwidth((wchar_t)scalar);
    uselocale(usual);
    return width;
}
