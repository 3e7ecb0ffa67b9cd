// Damier: the rules of draughts and its variants, notation and an AI, behind one JSON call.
#ifndef DAMIER_DAMIER_H
#define DAMIER_DAMIER_H

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define DAMIER_API __attribute__((visibility("default")))
#else
#define DAMIER_API
#endif

// Answers a request: one JSON object in UTF-8, such as {"op":"state","moves":["32-28"]}.
// The reply is one JSON object, with "ok":false and an "error" on failure; release it with
// damier_free. NULL means that there was no memory even for an error. Calls share no state.
DAMIER_API char *damier_call(const char *request);

DAMIER_API void damier_free(char *reply);

#ifdef __cplusplus
}
#endif

#endif
