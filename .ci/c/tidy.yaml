WarningsAsErrors: "*"
HeaderFilterRegex: kernel/
Checks:
  - bugprone-*
  - clang-analyzer-*
  - performance-*
  - readability-*
  # Cards, places and ranks are all small numbers, and flags are sums of truths.
  - -bugprone-easily-swappable-parameters
  - -bugprone-implicit-widening-of-multiplication-result
  - -bugprone-signed-bitwise
  - -readability-enum-initial-value
  - -readability-identifier-length
  - -readability-implicit-bool-conversion
  - -readability-magic-numbers
  - -readability-math-missing-parentheses
  - -readability-trailing-comma
  # It asks for memcpy_s, and the kernel has no C library.
  - -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling
