# Debian's MinGW, with the libraries that dependencies.sh has built. The variable DIORAMA_WINDOWS_DEPENDENCIES of
# the environment names their folder.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The other flavour of this compiler, win32, has no std::thread in Debian 12.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(DIORAMA_WINDOWS_DEPENDENCIES "$ENV{DIORAMA_WINDOWS_DEPENDENCIES}" CACHE PATH "What dependencies.sh has built")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES DIORAMA_WINDOWS_DEPENDENCIES)

list(APPEND CMAKE_FIND_ROOT_PATH ${DIORAMA_WINDOWS_DEPENDENCIES}/target /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${DIORAMA_WINDOWS_DEPENDENCIES}/target/lib/pkgconfig)
set(QT_HOST_PATH ${DIORAMA_WINDOWS_DEPENDENCIES}/host CACHE PATH "Qt's tools, built for this machine")
