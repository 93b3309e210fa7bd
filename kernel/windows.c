// On Windows the kernel is linked without a C library, so it needs an entry point of its own.
#if defined(_WIN32)
int DllMainCRTStartup(void *module, unsigned reason, void *reserved) {
    (void)module, (void)reason, (void)reserved;
    return 1;
}
#endif
