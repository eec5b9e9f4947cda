/* The library is written in what C11 and C++17 have in common, so that hitlab.c builds as either.
 * These two spell what they do not. */
#ifndef HITLAB_DIALECT_H
#define HITLAB_DIALECT_H

#ifdef __cplusplus
#define MAKE(Type) Type /* as in MAKE(HitVec){x, y} */
#define ZEROS                                                                                      \
    {}
#else
#define MAKE(Type) (Type)
#define ZEROS                                                                                      \
    { 0 }
#endif

#endif
