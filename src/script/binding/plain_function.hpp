#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>

namespace rhomb::script {

template <typename Signature>
class PlainFunction;

/// A `std::function` for lambdas that hold only a few plain values. That would bring nine functions
/// and a long name with each of the hundreds of bindings, which a page has to download.
template <typename Returned, typename... Parameters>
class PlainFunction<Returned(Parameters...)> {
 public:
  PlainFunction() = default;
  template <typename Lambda>
  PlainFunction(Lambda lambda)
      : call_([](const void* held, Parameters... arguments) -> Returned {
          return (*std::launder(static_cast<const Lambda*>(held)))(arguments...);
        }) {
    static_assert(std::is_trivially_copy_constructible_v<Lambda> &&
                  std::is_trivially_destructible_v<Lambda> && sizeof lambda <= sizeof held_);
    new (held_.data()) Lambda(lambda);
  }

  explicit operator bool() const { return call_ != nullptr; }
  Returned operator()(Parameters... arguments) const { return call_(held_.data(), arguments...); }

 private:
  Returned (*call_)(const void*, Parameters...) = nullptr;
  alignas(std::max_align_t) std::array<std::byte, 48> held_{};
};

}  // namespace rhomb::script
