#pragma once

namespace hangtime::detail {

/// Takes any lambda for the length of one call. Unlike `std::function` it never allocates.
template <class... Arguments> class FunctionRef {
public:
  template <class Function>
  FunctionRef(const Function& function)
      : function_(&function),
        call_([](const void* it, Arguments... arguments) { (*static_cast<const Function*>(it))(arguments...); }) {}

  void operator()(Arguments... arguments) const { call_(function_, arguments...); }

private:
  const void* function_;
  void (*call_)(const void*, Arguments...);
};

} // namespace hangtime::detail
