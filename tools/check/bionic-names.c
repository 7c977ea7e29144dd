// Lets a program compiled for Android on ARM run on glibc, for tools/check/arm.sh.
// These are the functions that glibc lacks, or has under another name.

int *__errno_location(void);
int __xpg_strerror_r(int number, char *text, __SIZE_TYPE__ length);

int *__errno(void) { return __errno_location(); }
int strerror_r(int number, char *text, __SIZE_TYPE__ length) { return __xpg_strerror_r(number, text, length); }
void android_set_abort_message(const char *message) {}

// Rust asks for the name of a 64-bit processor, to avoid a fault in one of them. No property has a value here.
int __system_property_get(const char *name, char *value) {
  *value = 0;
  return 0;
}

// Android's structures always have 64-bit sizes. On a 32-bit processor, glibc's have them only under these names.
#ifndef __LP64__
int stat64(const char *path, void *status);
int lstat64(const char *path, void *status);
int fstat64(int file, void *status);
int fstatat64(int folder, const char *path, void *status, int flags);
void *readdir64(void *folder);

int stat(const char *path, void *status) { return stat64(path, status); }
int lstat(const char *path, void *status) { return lstat64(path, status); }
int fstat(int file, void *status) { return fstat64(file, status); }
int fstatat(int folder, const char *path, void *status, int flags) { return fstatat64(folder, path, status, flags); }
void *readdir(void *folder) { return readdir64(folder); }
#endif
