// The entry point, which is all that the library exports.
#include "extension.hpp"

#include <exception>

namespace carom::godot {
namespace {

std::vector<ClassInfo> classes;
GDExtensionInterfaceGetProcAddress get_proc_address = nullptr;

template <class Function>
bool find_function(const char* name, Function& function) {
  function = reinterpret_cast<Function>(get_proc_address(name));
  return function != nullptr;
}

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
  try {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
      classes = {circles_class(), carom_class(), index_class(), crowd_class(), world_class()};
      for (ClassInfo& info : classes) register_class(info);
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
      GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help = nullptr;
      if (!find_function("editor_help_load_xml_from_utf8_chars", load_help)) return;
      for (const ClassInfo& info : classes) load_help(help_xml(info).c_str());
    }
  } catch (const std::exception& error) {
    push_error("Carom", error.what());
  }
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  for (const ClassInfo& info : classes)
    api.classdb_unregister_extension_class(api.library, Text(info.name).native());
  classes.clear();
}

bool load_api() {
  bool complete = true;
#define CAROM_LOAD(type, name) complete &= find_function(#name, api.name);
  CAROM_GODOT_FUNCTIONS(CAROM_LOAD)
#undef CAROM_LOAD
  return complete;
}

}  // namespace
}  // namespace carom::godot

#ifdef _WIN32
#define CAROM_ENTRY __declspec(dllexport)
#else
#define CAROM_ENTRY __attribute__((visibility("default")))
#endif

extern "C" CAROM_ENTRY GDExtensionBool carom_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                        GDExtensionClassLibraryPtr library,
                                                        GDExtensionInitialization* setup) {
  using namespace carom::godot;
  get_proc_address = find;
  if (!load_api()) return 0;
  api.library = library;
  *setup = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
  return 1;
}
