/* The machine the program finds itself on. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "base/host.h"

extern const Host SYSTEM_HOST;

Language system_language(void);

/* Different for every run. */
uint64_t system_seed(void);

/* The assets folder, wherever the program was built, installed or unpacked. */
void system_find_assets(char folder[PATH_SIZE]);

/* To standard error, or in a message box if `may_wait` and nobody would see it there. */
void system_report(const Message *error, Language language, bool may_wait);

#endif
