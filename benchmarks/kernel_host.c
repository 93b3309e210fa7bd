// Loads a build of the kernel and obeys benchmarks/remote_kernel.py, so that a build for another
// machine can be run under an emulator. Every request is one Request, and gets one number back.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALLOCATE, WRITE, READ, CALL };
enum { ALIGNMENT = 64 };

typedef struct {
    uint64_t kind;
    uint64_t arguments[6];
    char name[32];
} Request;

// A function that takes fewer arguments ignores the registers that hold the rest.
typedef size_t Function(size_t, size_t, size_t, size_t, size_t, size_t);

int main(int count, char **words) {
    void *library = count == 2 ? dlopen(words[1], RTLD_NOW) : NULL;
    if (!library) {
        fprintf(stderr, "cannot load the kernel: %s\n", count == 2 ? dlerror() : "none was named");
        return 1;
    }
    Request request;
    while (fread(&request, sizeof request, 1, stdin)) {
        const uint64_t *given = request.arguments;
        uint64_t answer = 0;
        if (request.kind == ALLOCATE) {
            answer = (uintptr_t)calloc(given[0] + ALIGNMENT, 1);
            answer += -answer % ALIGNMENT;
        } else if (request.kind == WRITE) {
            answer = fread((void *)given[0], 1, given[1], stdin);
        } else if (request.kind == READ) {
            answer = fwrite((void *)given[0], 1, given[1], stdout);
        } else {
            Function *function = (Function *)dlsym(library, request.name);
            if (!function) return 1;
            answer = function(given[0], given[1], given[2], given[3], given[4], given[5]);
        }
        fwrite(&answer, sizeof answer, 1, stdout);
        fflush(stdout);
    }
    return 0;
}
