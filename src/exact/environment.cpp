// Sets the standard floating-point environment for the length of a call, and restores the caller's.
#include "exact/environment.hpp"

#include <cfenv>

namespace carom::exact {
namespace {

class StandardEnvironment {
 public:
#ifdef CAROM_HAS_MXCSR
  StandardEnvironment() : saved_(_mm_getcsr()) { _mm_setcsr(standard_mxcsr); }
  ~StandardEnvironment() { _mm_setcsr(saved_); }
#else
  StandardEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~StandardEnvironment() { std::fesetenv(&saved_); }
#endif
  StandardEnvironment(const StandardEnvironment&) = delete;
  StandardEnvironment& operator=(const StandardEnvironment&) = delete;

 private:
#ifdef CAROM_HAS_MXCSR
  unsigned saved_;
#else
  std::fenv_t saved_{};
#endif
};

void call(FunctionRef<void()> work) { work(); }

}  // namespace

void run_in_standard_environment(FunctionRef<void()> work) {
  const StandardEnvironment standard;
  // Compilers move arithmetic across a change of settings, but not out of a call they cannot see.
  void (*const volatile opaque)(FunctionRef<void()>) = call;
  opaque(work);
}

}  // namespace carom::exact
