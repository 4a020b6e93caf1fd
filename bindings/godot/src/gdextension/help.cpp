// Writes a class's help in the format of Godot's class reference.
#include "gdextension/classes.hpp"

namespace carom::godot {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '<' || letter == '>' || letter == '&' || letter == '"') {
      result += letter == '<'   ? "&lt;"
                : letter == '>' ? "&gt;"
                : letter == '&' ? "&amp;"
                                : "&quot;";
    } else {
      result += letter;
    }
  }
  return result;
}

/// The help is written with `backticks` around code, where Godot has tags.
std::string markup(std::string_view text) {
  std::string result;
  bool in_code = false;
  for (const char letter : escaped(text)) {
    if (letter == '`') {
      result += in_code ? "[/code]" : "[code]";
      in_code = !in_code;
    } else {
      result += letter;
    }
  }
  return result;
}

std::string attribute(const std::string& name, std::string_view value) {
  return " " + name + "=\"" + escaped(value) + "\"";
}

std::string type_attributes(TypeInfo info) {
  if (info.type == GDEXTENSION_VARIANT_TYPE_NIL) return attribute("type", "Variant");
  if (info.type == GDEXTENSION_VARIANT_TYPE_OBJECT) return attribute("type", info.name);
  return attribute("type", type_name(info.type)) + (info.name ? attribute("enum", info.name) : "");
}

std::string method_xml(const Method& method) {
  std::string xml = "<method" + attribute("name", method.name);
  if (method.is_static) xml += attribute("qualifiers", "static");
  xml += "><return" + (method.result ? type_attributes(*method.result) : attribute("type", "void"));
  xml += "/>";
  std::string help = method.help;
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    const Parameter& parameter = method.parameters[i];
    xml += "<param" + attribute("index", std::to_string(i)) + attribute("name", parameter.name);
    xml += type_attributes(method.types[i]);
    if (const auto& value = parameter.fallback) {
      const char* prefix = value->is<Vector2>() ? "Vector2" : "";
      xml += attribute("default", value->is_nil() ? "null" : prefix + value->text());
    }
    xml += "/>";
    if (!parameter.keys.empty()) help += "\n[param options] may have these keys:";
    for (const Key& key : parameter.keys)
      help += std::string("\n- `") + key.name + "`: " + key.help;
  }
  return xml + "<description>" + markup(help) + "</description></method>";
}

}  // namespace

std::string help_xml(const ClassInfo& info) {
  std::string xml = R"(<?xml version="1.0" encoding="UTF-8" ?>)";
  xml += "<class" + attribute("name", info.name) + attribute("inherits", "RefCounted") + ">";
  xml += "<brief_description>" + markup(info.brief) + "</brief_description>";
  xml += "<description>" + markup(info.help) + "</description><methods>";
  for (const Method& method : info.methods) xml += method_xml(method);
  xml += "</methods><constants>";
  for (const Constant& constant : info.constants) {
    xml += "<constant" + attribute("name", constant.name);
    xml += attribute("value", std::to_string(constant.value));
    xml += attribute("enum", constant.enumeration) + ">" + markup(constant.help) + "</constant>";
  }
  return xml + "</constants></class>";
}

}  // namespace carom::godot
