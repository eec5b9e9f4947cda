/* The marks that explanations are drawn with. */
#ifndef UI_DIAGRAM_H
#define UI_DIAGRAM_H

#include "ui/theme.h"

/* A word centred on a point, but kept inside `bounds`. */
void draw_label(DrawList *list, Vec center, Area bounds, Color color, const char *text);

/* The same, as near the middle of a line as it can be without covering earlier text. */
void draw_label_along(DrawList *list, Vec from, Vec to, Area bounds, Color color, const char *text);

/* A line with a dark edge, which shows on any background. */
void draw_edged_line(DrawList *list, Vec from, Vec to, Color color);
void draw_arrow(DrawList *list, Vec from, Vec to, Color color);
void draw_cross(DrawList *list, Vec center, Color color);

/* The right triangle between two centres, with its sides named x and y. */
void draw_triangle_of_centers(DrawList *list, Vec a, Vec b, Area bounds);

#endif
