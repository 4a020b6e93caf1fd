// Makes a C++ type a class of Godot's, and lambdas its methods. A method's signature and its help
// in the editor both come from its one definition. What it throws becomes a pushed error.
#pragma once

#include <optional>
#include <type_traits>

#include "gdextension/variant.hpp"

namespace carom::godot {

/// A key that a dictionary of options may have.
struct Key {
  const char* name;
  const char* help;
};

struct Parameter {
  Parameter(const char* called) : name(called) {}
  Parameter(const char* called, Variant otherwise) : name(called), fallback(std::move(otherwise)) {}
  /// The dictionary of options, which is last and may be left out.
  explicit Parameter(std::vector<Key> allowed)
      : name("options"), fallback(Dictionary()), keys(std::move(allowed)) {}

  const char* name;
  std::optional<Variant> fallback;
  std::vector<Key> keys;
};

/// A value from a script, and what to call it in an error.
struct Argument {
  Variant value;
  std::string name;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail_type(const std::string& expected) const;
};

/// Throws unless it is a dictionary with no keys but these.
void check_keys(const Argument& options, const std::vector<Key>& allowed);

/// Godot's name for a C++ type that is one of its classes.
template <class T>
inline constexpr const char* class_name = nullptr;

/// Godot's name for a C++ enum.
template <class T>
inline constexpr const char* enum_name = nullptr;

/// Tells the objects of one class from all others, by its address.
template <class T>
inline char binding_token = 0;

template <class T>
T* instance_of(const Variant& value) {
  void* object = value.object();
  if (object == nullptr) return nullptr;
  return static_cast<T*>(api.object_get_instance_binding(object, &binding_token<T>, nullptr));
}

Variant instantiate(const char* name);

/// A new object of Godot's that holds the value.
template <class T>
struct Ref : Variant {
  explicit Ref(T value) : Variant(instantiate(class_name<T>)) {
    *instance_of<T>(*this) = std::move(value);
  }
};

/// Checks an argument and converts it. Each type of parameter specialises this.
template <class T>
T read(const Argument& argument);

/// A type as scripts and the editor see it.
struct TypeInfo {
  Type type = GDEXTENSION_VARIANT_TYPE_NIL;
  /// Of the class or the enum, if it is one.
  const char* name = nullptr;
};

template <class T>
inline constexpr TypeInfo info_of =
    class_name<T> != nullptr ? TypeInfo{GDEXTENSION_VARIANT_TYPE_OBJECT, class_name<T>}
    : std::is_enum_v<T>      ? TypeInfo{type_of<std::int64_t>, enum_name<T>}
                             : TypeInfo{type_of<T>};
template <class T>
inline constexpr TypeInfo info_of<Ref<T>> = info_of<T>;

struct Method {
  std::string owner;
  const char* name = nullptr;
  std::string help;
  std::vector<Parameter> parameters;
  std::vector<TypeInfo> types;
  /// None for a method that returns nothing.
  std::optional<TypeInfo> result;
  bool is_static = false;
  Variant (*invoke)(void* self, const Argument* arguments) = nullptr;
  /// What it returns after an error.
  Variant (*failure)() = nullptr;
};

struct Constant {
  const char* enumeration;
  const char* name;
  const char* help;
  std::int64_t value = 0;
};

struct ClassInfo {
  const char* name = nullptr;
  const char* brief = nullptr;
  const char* help = nullptr;
  void* token = nullptr;
  /// Null for a class that has only static methods.
  void* (*create)() = nullptr;
  void (*destroy)(void*) = nullptr;
  std::vector<Method> methods{};
  std::vector<Constant> constants{};
};

/// Godot points into `info` until the class is unregistered.
void register_class(ClassInfo& info);
/// The class reference, in the XML that the editor reads.
std::string help_xml(const ClassInfo& info);
void push_error(const std::string& place, const char* message) noexcept;

/// What a method of this result returns after an error: zero, empty or null, unless specialised.
template <class Result>
Variant failure() {
  return Variant::zero(info_of<Result>.type);
}

template <class T>
decltype(auto) read_parameter(const Argument& argument) {
  if constexpr (class_name<T> != nullptr) {
    T* instance = instance_of<T>(argument.value);
    if (instance == nullptr) argument.fail_type(std::string("a ") + class_name<T>);
    return *instance;
  } else {
    return read<T>(argument);
  }
}

/// Collects the methods of the class that holds a `T`. With `void` they are all static.
template <class T>
class Class : public ClassInfo {
 public:
  Class(const char* called, const char* summary, const char* description)
      : ClassInfo{called, summary, description, &binding_token<T>} {
    if constexpr (!std::is_void_v<T>) {
      create = []() -> void* { return new T(); };
      destroy = [](void* self) { delete static_cast<T*>(self); };
    }
  }

  /// The lambda takes the instance, and then one argument for each parameter.
  template <class Lambda>
  void method(const char* called, std::initializer_list<Parameter> parameters, const char* text,
              Lambda /*body*/) {
    add(called, parameters, text, with_self<Lambda>(&Lambda::operator()));
  }

  template <class Lambda>
  void static_method(const char* called, std::initializer_list<Parameter> parameters,
                     const char* text, Lambda /*body*/) {
    add(called, parameters, text, without_self<Lambda>(&Lambda::operator()));
  }

 private:
  template <class Lambda, class Result, class Self, class... Args>
  static Method with_self(Result (Lambda::* /*call*/)(Self, Args...) const) {
    return describe<Lambda, false, Result, std::remove_cvref_t<Args>...>(
        std::index_sequence_for<Args...>());
  }

  template <class Lambda, class Result, class... Args>
  static Method without_self(Result (Lambda::* /*call*/)(Args...) const) {
    return describe<Lambda, true, Result, std::remove_cvref_t<Args>...>(
        std::index_sequence_for<Args...>());
  }

  template <class Lambda, bool is_static, class Result, class... Args, std::size_t... i>
  static Method describe(std::index_sequence<i...> /*positions*/) {
    Method method;
    method.types = {info_of<Args>...};
    if constexpr (!std::is_void_v<Result>) method.result = info_of<Result>;
    method.is_static = is_static;
    method.failure = failure<Result>;
    method.invoke = []([[maybe_unused]] void* self,
                       [[maybe_unused]] const Argument* arguments) -> Variant {
      if constexpr (is_static) {
        return Lambda()(read_parameter<Args>(arguments[i])...);
      } else if constexpr (std::is_void_v<Result>) {
        Lambda()(*static_cast<T*>(self), read_parameter<Args>(arguments[i])...);
        return {};
      } else {
        return Lambda()(*static_cast<T*>(self), read_parameter<Args>(arguments[i])...);
      }
    };
    return method;
  }

  void add(const char* called, std::initializer_list<Parameter> parameters, const char* text,
           Method&& method) {
    method.owner = name;
    method.name = called;
    method.help = text;
    method.parameters = parameters;
    methods.push_back(std::move(method));
  }
};

}  // namespace carom::godot
