# Builds a CMake project for a described machine:
#
#   cmake -B build --toolchain mdlc.cmake -DMDLC_MACHINE=vex4
#
# MDLC_MACHINE is a shipped machine's name, or the absolute path of a description. MDLC names the program, if it is not
# on the PATH.

set(CMAKE_SYSTEM_NAME Generic)

if(NOT MDLC_MACHINE)
  message(FATAL_ERROR "Name a machine, as in -DMDLC_MACHINE=vex4")
endif()
find_program(MDLC mdlc REQUIRED)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MDLC MDLC_MACHINE)

set(CMAKE_C_COMPILER "${MDLC}" cc -m "${MDLC_MACHINE}")
set(CMAKE_CXX_COMPILER "${MDLC}" cc -m "${MDLC_MACHINE}")

# CMake would otherwise take mdlc for clang, and look for clang's own tools.
find_program(CMAKE_AR NAMES ar llvm-ar REQUIRED)
find_program(CMAKE_RANLIB NAMES ranlib llvm-ranlib REQUIRED)

# Tests and `try_run` use the simulator, which may read and write their working folder.
set(CMAKE_CROSSCOMPILING_EMULATOR
  sh -c [[machine=$1 program=$2 && shift 2 && exec "$0" run "$program" -m "$machine" --dir . -- "$@"]]
  "${MDLC}" "${MDLC_MACHINE}")

# The host's libraries and headers are of no use on the machine.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
