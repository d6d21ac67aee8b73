#include "core/solver/kernel.h"

const solver_kernel *kernel_fastest(void) {
#if defined(__x86_64__)
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2");
    return has_avx2 ? kernel_avx2() : kernel_portable();
#elif defined(__wasm_simd128__)
    return kernel_simd128();
#else
    return kernel_portable();
#endif
}
