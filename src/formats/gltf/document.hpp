#pragma once

#include <filesystem>
#include <map>
#include <string_view>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "rhomb/error.hpp"

namespace rhomb::gltf {

/// A glTF file as tinygltf parses it. That checks little, so all its numbers are checked here.
/// Only the constructor's errors name the file.
class Document {
 public:
  explicit Document(std::filesystem::path file);

  /// Calls `work`, and gives whatever `Error` it throws that place.
  template <typename Work>
  static auto within(std::string_view kind, std::size_t index, const Work& work) {
    try {
      return work();
    } catch (const Error& error) {
      throw Error(fmt::format("{} {}: {}", kind, index, error.what()));
    }
  }
  /// Throws `Error` if the list has no such item.
  template <typename Item>
  static const Item& item(const std::vector<Item>& list, int index, std::string_view kind) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size())
      throw Error(fmt::format("there is no {} {}", kind, index));
    return list[static_cast<std::size_t>(index)];
  }

  /// All the components of an accessor, of which each element must have `width`.
  std::vector<double> numbers(int accessor, int width);
  [[nodiscard]] int width_of(int accessor) const;
  [[nodiscard]] std::string_view image_bytes(int image) const;
  /// Says once that the file asks for something which it does not get.
  void warn(std::string_view cause);

  tinygltf::Model model;
  std::vector<std::string> warnings;

 private:
  void check_header(std::string_view json);
  void parse(std::string_view bytes);
  [[nodiscard]] std::string_view view(int index) const;

  std::filesystem::path file_;
  std::map<std::string, std::string> failures_;  // Why a file that it names could not be read.
  std::size_t numbers_left_ = std::size_t{1} << 27;
};

/// A list of so many numbers that are not too large, or the default if it is empty.
std::vector<double> numbers_or(std::vector<double> given, std::vector<double> otherwise,
                               std::string_view name);
std::vector<double> numbers_or(const tinygltf::Value& owner, const std::string& name,
                               std::vector<double> otherwise);

}  // namespace rhomb::gltf
