/* A sheet as a C and C++ header, or as JSON. */
#ifndef FORMATS_SHEET_EXPORT_H
#define FORMATS_SHEET_EXPORT_H

#include "base/host.h"
#include "formats/sheet.h"

/* Both fail if a frame lies outside its image, or is cut from one that is missing. Errors name
 * `sheet_path`. On success, free `bytes->data`. */

/* With no `prefix`, the file's name gives one. Fails too if two names would be one in C. */
bool sheet_export_header(const Sheet *sheet, const char *sheet_path, const char *prefix,
                         Bytes *bytes, Message *error);
bool sheet_export_json(const Sheet *sheet, const char *sheet_path, Bytes *bytes, Message *error);

#endif
