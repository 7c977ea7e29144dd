#!/usr/bin/env bash
# Usage: tools/stand-in/ndk.sh LLVM_BIN FOLDER
# Writes linkers and ELF tools with the NDK's names into FOLDER/bin, for machines that have no NDK.
# They link against empty system libraries; the phone supplies the real ones when it loads ours.
source "$(dirname "$0")/../lib/common.sh"

[ $# -eq 2 ] || fail "Usage: $0 LLVM_BIN FOLDER"
llvm=$1
ndk=$2
api_level=26

# An import that is not listed fails the link. Before adding one, check that Android has it at API 26:
# a name that the phone lacks stops the app from starting.
libc_functions="
  __errno __system_property_get abort android_set_abort_message
  getauxval getcwd getenv getpid gettid strerror_r syscall sysconf
  calloc free malloc mmap munmap posix_memalign realloc
  memchr memcmp memcpy memmove memset strlen
  clock_gettime nanosleep sched_yield
  close fcntl fdatasync fstat fsync ftruncate ftruncate64 lseek64 open poll read write writev
  closedir dirfd fstatat lstat mkdir opendir readdir readlink realpath rename stat unlink
  pthread_attr_destroy pthread_attr_init pthread_attr_setstacksize pthread_create pthread_detach pthread_join
  pthread_setname_np prctl
  pthread_getspecific pthread_key_create pthread_key_delete pthread_setspecific"
libm_functions="
  ceil ceilf cos cosf exp expf floor floorf fmax fmaxf fmin fminf fmod fmodf hypot hypotf log logf log1pf log2 log2f
  pow powf round roundf sin sincos sincosf sinf trunc truncf"
libdl_functions="dl_iterate_phdr dlsym"

# The phone profile aborts on a panic, so std refers to these but never calls them.
unwinding_functions="
  _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetDataRelBase _Unwind_GetIP _Unwind_GetIPInfo
  _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart _Unwind_GetTextRelBase _Unwind_Resume
  _Unwind_SetGR _Unwind_SetIP _Unwind_VRS_Get _Unwind_VRS_Set
  __aeabi_unwind_cpp_pr0 __aeabi_unwind_cpp_pr1 __gnu_unwind_frame"

define_traps() {
  local name
  for name in $1; do echo "void $name(void) { __builtin_trap(); }"; done
}

# Compiles standard input for $target.
compile() {
  "$llvm/clang" "--target=$target" -w -fPIC -fno-builtin -fno-unwind-tables -fno-asynchronous-unwind-tables -x c - "$@"
}

# write_system_library NAME FUNCTIONS
write_system_library() {
  define_traps "$2" | compile -shared -nostdlib "--ld-path=$llvm/ld.lld" "-Wl,-soname,$1" -o "$libraries/$1"
}

write_unwinder() {
  {
    define_traps "$unwinding_functions"
    # A panic may still ask for a backtrace; 5 is "end of stack".
    echo "int _Unwind_Backtrace(void) { return 5; }"
  } | compile -c -fvisibility=hidden -ffunction-sections -o "$libraries/unwind.o"
  "$llvm/llvm-ar" rcs "$libraries/libunwind.a" "$libraries/unwind.o"
}

write_linker() {
  cat >"$ndk/bin/$target-clang" <<LINKER
#!/bin/sh
exec "$llvm/clang" --target=$target --ld-path="$llvm/ld.lld" -nostdlib -Qunused-arguments -L"$libraries" \\
  -Wl,--no-undefined,--error-limit=0 "\$@"
LINKER
  chmod +x "$ndk/bin/$target-clang"
}

for target in {aarch64-linux-android,armv7a-linux-androideabi,x86_64-linux-android}$api_level; do
  libraries=$ndk/lib/$target
  mkdir -p "$libraries" "$ndk/bin"
  write_system_library libc.so "$libc_functions"
  write_system_library libm.so "$libm_functions"
  write_system_library libdl.so "$libdl_functions"
  write_system_library liblog.so ""
  write_unwinder
  write_linker
done
ln -s "$llvm"/llvm-{nm,objcopy,readelf} "$ndk/bin"
