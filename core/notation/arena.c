#include "notation/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 8 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    uint64_t memory[];
} ArenaBlock;

static void *add_block(Arena *arena, size_t bytes) {
    ArenaBlock *block = arena->failed ? NULL : calloc(1, sizeof *block + bytes);
    arena->failed = !block;
    if (!block) return NULL;
    block->next = arena->blocks;
    arena->blocks = block;
    return block->memory;
}

void *arena_alloc(Arena *arena, size_t bytes) {
    bytes = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if (bytes > BLOCK_BYTES / 4) return add_block(arena, bytes);
    if (bytes > arena->left) {
        char *memory = add_block(arena, BLOCK_BYTES);
        if (!memory) return NULL;
        arena->free = memory;
        arena->left = BLOCK_BYTES;
    }
    arena->free += bytes;
    arena->left -= bytes;
    return arena->free - bytes;
}

void arena_release(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
    *arena = (Arena){0};
}

void append_span(Arena *arena, Buffer *buffer, Cursor span) {
    size_t length = span_length(span);
    if (length == 0) return;
    if (!buffer->bytes || buffer->length + length >= buffer->capacity) {
        size_t capacity = 2 * buffer->length + length + 1;
        char *bytes = arena_alloc(arena, capacity);
        if (!bytes) return;
        if (buffer->bytes) memcpy(bytes, buffer->bytes, buffer->length);
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->length, span.at, length);
    buffer->length += length;
}

void append_text(Arena *arena, Buffer *buffer, const char *text) {
    append_span(arena, buffer, cursor_over(text));
}

void append_byte(Arena *arena, Buffer *buffer, char byte) {
    append_span(arena, buffer, (Cursor){&byte, &byte + 1});
}

// A tree that branches on the bits of a hash stays balanced without ever being rebuilt.
typedef struct Name {
    struct Name *children[8];
    uint32_t hash;
    Cursor name;
} Name;

const char *first_mention(Arena *arena, struct Name **names, Cursor name) {
    uint64_t hash = 0;
    for (const char *at = name.at; at < name.end; at++, hash ^= hash >> 29)
        hash = (hash + (unsigned char)*at) * UINT64_C(0x9E3779B97F4A7C15);
    Name **link = names;
    uint32_t mark = (uint32_t)(hash >> 32);
    for (; *link; hash >>= 3) {
        if ((*link)->hash == mark && same_text((*link)->name, name)) return (*link)->name.at;
        link = &(*link)->children[hash & 7];
    }
    *link = arena_alloc(arena, sizeof **link);
    if (*link) (*link)->name = name, (*link)->hash = mark;
    return NULL;
}
