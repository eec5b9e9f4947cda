# Standard C11 with strict warnings, for every target of this project and no other.
function(hitlab_set_compiler_options target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /W3 $<$<BOOL:${HITLAB_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    # Fused multiply-add rounds differently, and seeded runs must match on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
      -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wcast-qual -Wundef -Wformat=2
      -Wstrict-prototypes -Wmissing-prototypes $<$<BOOL:${HITLAB_WERROR}>:-Werror>)
  endif()
  if(MINGW)
    # The system's printf predates C99 and prints numbers differently.
    target_compile_definitions(${target} PRIVATE __USE_MINGW_ANSI_STDIO=1)
  endif()
endfunction()
