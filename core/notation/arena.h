// Memory that is released all at once, and texts and sets of names that grow in it.
#ifndef DAMIER_NOTATION_ARENA_H
#define DAMIER_NOTATION_ARENA_H

#include "notation/text.h"

// Zero it before use. A failed allocation is remembered, so that callers may check once at the end.
typedef struct {
    struct ArenaBlock *blocks;
    char *free;
    size_t left;
    bool failed;
} Arena;

// Zeroed memory, or NULL.
void *arena_alloc(Arena *arena, size_t bytes);
void arena_release(Arena *arena);

typedef struct {
    char *bytes; // NULL while empty, else followed by a NUL
    size_t length;
    size_t capacity;
} Buffer;

void append_span(Arena *arena, Buffer *buffer, Cursor span);
void append_text(Arena *arena, Buffer *buffer, const char *text);
void append_byte(Arena *arena, Buffer *buffer, char byte);

struct Name;
// Gives where a name was met before; or adds it to `names`, which start as NULL, and gives NULL.
const char *first_mention(Arena *arena, struct Name **names, Cursor name);

static inline Cursor buffer_span(Buffer buffer) {
    return buffer.bytes ? (Cursor){buffer.bytes, buffer.bytes + buffer.length} : cursor_over("");
}

static inline size_t span_length(Cursor span) {
    return (size_t)(span.end - span.at);
}

#endif
