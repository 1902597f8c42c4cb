#include "formats/gltf/document.hpp"

#include <cstring>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"

namespace rhomb::gltf {
namespace {

constexpr double largest_number = 1e12;

bool is_supported(std::string_view extension) {
  constexpr std::array<std::string_view, 5> all{
      "KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_emissive_strength",
      "KHR_materials_pbrSpecularGlossiness", "KHR_mesh_quantization"};
  return std::ranges::find(all, extension) != all.end();
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[at], sizeof word);
  return word;
}

/// The first chunk of a binary file. tinygltf reads past the end of one whose lengths are wrong.
std::string_view json_of_binary(std::string_view bytes) {
  constexpr std::size_t header = 20;
  if (bytes.size() < header || word_at(bytes, 8) > bytes.size())
    throw Error("the file is cut short");
  if (word_at(bytes, 4) != 2)
    throw Error(fmt::format("it is of glTF {}, and Rhomb reads 2", word_at(bytes, 4)));
  const std::size_t length = word_at(bytes, 8);
  const std::size_t end = header + word_at(bytes, 12);
  if (end > length ||
      (end < length && (end + 8 > length || end + 8 + word_at(bytes, end) > length)))
    throw Error("a chunk reaches past the end of the file");
  return bytes.substr(header, end - header);
}

template <typename Stored>
double component_at(const char* bytes, bool is_normalized) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof stored);
  return is_normalized && std::is_integral_v<Stored>
             ? std::max(static_cast<double>(stored) / std::numeric_limits<Stored>::max(), -1.0)
             : static_cast<double>(stored);
}

/// Where the elements of an accessor are.
struct Elements {
  std::string_view bytes;
  std::size_t offset;
  std::size_t stride;  // Or 0 if they are packed.
  int component;
  bool is_normalized = false;

  [[nodiscard]] std::vector<double> read(std::size_t count, std::size_t width) const {
    using Read = double (*)(const char*, bool);
    constexpr std::array<std::pair<std::size_t, Read>, 7> kinds{{{1, component_at<std::int8_t>},
                                                                 {1, component_at<std::uint8_t>},
                                                                 {2, component_at<std::int16_t>},
                                                                 {2, component_at<std::uint16_t>},
                                                                 {4, component_at<std::int32_t>},
                                                                 {4, component_at<std::uint32_t>},
                                                                 {4, component_at<float>}}};
    const std::size_t kind = to_size(std::int64_t{component} - TINYGLTF_COMPONENT_TYPE_BYTE);
    if (kind >= kinds.size()) throw Error(fmt::format("{} is no type of component", component));
    const auto [size, read_one] = kinds[kind];
    const std::size_t step = stride != 0 ? stride : size * width;
    if (count > 0 &&
        (offset > bytes.size() || (count - 1) * step + size * width > bytes.size() - offset))
      throw Error("it reaches past the end of its buffer view");
    std::vector<double> numbers(count * width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = read_one(&bytes[offset + i / width * step + i % width * size], is_normalized);
      if (!(std::abs(numbers[i]) <= largest_number))
        throw Error(fmt::format("its element {} has the number {}, which cannot be", i / width,
                                numbers[i]));
    }
    return numbers;
  }
};

}  // namespace

Document::Document(std::filesystem::path file) : file_(std::move(file)) {
  const std::string bytes = read_file(file_);
  const auto named = [&](const auto& work) {
    try {
      return work();
    } catch (const Error& error) {
      throw Error(file_, error.what());
    }
  };
  if (bytes.empty()) throw Error(file_, "the file is empty");
  const bool is_binary = bytes.starts_with("glTF");
  if (!is_binary && !trimmed(without_byte_order_mark(bytes)).starts_with('{'))
    throw Error(file_, "it is no glTF model: it starts with neither \"glTF\" nor \"{\"");
  check_header(is_binary ? named([&] { return json_of_binary(bytes); }) : bytes);
  named([&] { parse(bytes); });
}

// tinygltf would fail on a compressed mesh without naming the cause, and it recurses without limit.
void Document::check_header(std::string_view json) {
  using Json = nlohmann::json;
  constexpr int deepest = 64;
  const Json root =
      parse_json<Json>(json, file_, [&](int depth, Json::parse_event_t event, Json& own) {
        if (depth > deepest) throw Error(file_, "its JSON is past the limit of 64 levels deep");
        return depth != 1 || event != Json::parse_event_t::key || own == "asset" ||
               own == "extensionsUsed" || own == "extensionsRequired";
      });
  const auto text_at = [&](const char* pointer) {
    const Json::json_pointer place(pointer);
    return root.contains(place) && root[place].is_string() ? root[place].get<std::string>() : "";
  };
  if (const std::string version = text_at("/asset/version"); !version.starts_with("2."))
    throw Error(file_, version.empty()
                           ? "it is no glTF model: it states no version"
                           : fmt::format("it is of glTF {}, and Rhomb reads 2", version));
  if (const std::string least = text_at("/asset/minVersion"); !least.empty() && least != "2.0")
    throw Error(file_, fmt::format("it needs glTF {}, and Rhomb reads 2.0", least));
  for (const Json& name : root.value("extensionsRequired", Json::array())) {
    if (name.is_string() && !is_supported(name.get<std::string>()))
      throw Error(
          file_, fmt::format("it needs the extension {}, which Rhomb lacks; export it without that",
                             name.get<std::string>()));
  }
  for (const Json& name : root.value("extensionsUsed", Json::array())) {
    if (name.is_string() && !is_supported(name.get<std::string>()))
      warn(fmt::format("the extension {} is not used", name.get<std::string>()));
  }
}

void Document::parse(std::string_view bytes) {
  const tinygltf::ReadWholeFileFunction read = [](std::vector<unsigned char>* out,
                                                  std::string* /*cause*/, const std::string& name,
                                                  void* self) {
    Document& document = *static_cast<Document*>(self);
    try {
      const std::string whole = read_file(resolve_reference(document.file_.parent_path(), name));
      out->assign(whole.begin(), whole.end());
      return true;
    } catch (const Error& error) {
      document.failures_[name] = error.what();
      return false;
    }
  };
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks({[](const std::string& /*name*/, void* /*self*/) { return true; },
                         [](const std::string& name, void* /*self*/) { return name; }, read,
                         nullptr, this});
  // An image is decoded only if it is used. The bounds of a buffer view are not checked yet.
  parser.SetImageLoader(
      [](tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
         int /*width*/, int /*height*/, const unsigned char* data, int size, void* /*self*/) {
        if (image->bufferView < 0) image->image.assign(data, data + size);
        return true;
      },
      nullptr);
  std::string cause;
  std::string ignored;
  bool is_read = false;
  const auto size = static_cast<unsigned>(bytes.size());
  try {
    is_read = bytes.starts_with("glTF")
                  ? parser.LoadBinaryFromMemory(
                        &model, &cause, &ignored,
                        reinterpret_cast<const unsigned char*>(bytes.data()), size)
                  : parser.LoadASCIIFromString(&model, &cause, &ignored, bytes.data(), size, "");
  } catch (const std::exception& error) {
    cause = error.what();
  }
  if (is_read) return;
  if (!failures_.empty() && model.images.empty()) throw Error(failures_.begin()->second);
  std::ranges::replace(cause, '\n', ' ');
  throw Error(fmt::format("bad glTF: {}", trimmed(cause).substr(0, 300)));
}

std::string_view Document::view(int index) const {
  const tinygltf::BufferView& own = item(model.bufferViews, index, "buffer view");
  const std::vector<unsigned char>& data = item(model.buffers, own.buffer, "buffer").data;
  if (own.byteOffset > data.size() || own.byteLength > data.size() - own.byteOffset)
    throw Error(fmt::format("buffer view {} reaches past the end of its buffer", index));
  return {reinterpret_cast<const char*>(data.data()) + own.byteOffset, own.byteLength};
}

int Document::width_of(int accessor) const {
  return tinygltf::GetNumComponentsInType(
      static_cast<std::uint32_t>(item(model.accessors, accessor, "accessor").type));
}

std::vector<double> Document::numbers(int accessor, int width) {
  const tinygltf::Accessor& own = item(model.accessors, accessor, "accessor");
  return within("accessor", to_size(accessor), [&] {
    if (width_of(accessor) != width)
      throw Error(
          fmt::format("its elements have {} numbers each; expected {}", width_of(accessor), width));
    const std::size_t each = to_size(width);
    if (own.count > numbers_left_ / each) throw Error("the file is past the limit of 2^27 numbers");
    numbers_left_ -= own.count * each;
    std::vector<double> all = own.bufferView < 0
                                  ? std::vector<double>(own.count * each)
                                  : Elements{view(own.bufferView), own.byteOffset,
                                             model.bufferViews[to_size(own.bufferView)].byteStride,
                                             own.componentType, own.normalized}
                                        .read(own.count, each);
    if (!own.sparse.isSparse) return all;
    const auto& [count, is_sparse, indices, values] = own.sparse;
    if (to_size(count) > own.count) throw Error("it replaces more elements than it has");
    const std::vector<double> places =
        Elements{view(indices.bufferView), to_size(indices.byteOffset), 0, indices.componentType}
            .read(to_size(count), 1);
    const std::vector<double> given = Elements{view(values.bufferView), to_size(values.byteOffset),
                                               0, own.componentType, own.normalized}
                                          .read(to_size(count), each);
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (places[i] < 0 || places[i] >= static_cast<double>(own.count))
        throw Error(fmt::format("it replaces element {}, which it lacks", places[i]));
      std::copy_n(&given[i * each], each, &all[static_cast<std::size_t>(places[i]) * each]);
    }
    return all;
  });
}

std::string_view Document::image_bytes(int image) const {
  const tinygltf::Image& own = item(model.images, image, "image");
  if (own.bufferView >= 0) return view(own.bufferView);
  if (!own.image.empty() || failures_.empty())
    return {reinterpret_cast<const char*>(own.image.data()), own.image.size()};
  throw Error((failures_.contains(own.uri) ? failures_.find(own.uri) : failures_.begin())->second);
}

void Document::warn(std::string_view cause) {
  constexpr std::size_t most = 64;
  const std::string line = Error(file_, cause).what();
  if (warnings.size() < most && std::ranges::count(warnings, line) == 0) warnings.push_back(line);
}

std::vector<double> numbers_or(std::vector<double> given, std::vector<double> otherwise,
                               std::string_view name) {
  if (given.empty()) return otherwise;
  if (given.size() != otherwise.size() ||
      std::ranges::any_of(given, [](double own) { return !(std::abs(own) <= largest_number); }))
    throw Error(
        fmt::format("its {} must be {} numbers, each within 10^12", name, otherwise.size()));
  return given;
}

std::vector<double> numbers_or(const tinygltf::Value& owner, const std::string& name,
                               std::vector<double> otherwise) {
  std::vector<double> given;
  if (!owner.Has(name)) return otherwise;
  const tinygltf::Value& own = owner.Get(name);
  for (int i = 0; i < (own.IsArray() ? static_cast<int>(own.ArrayLen()) : 1); ++i) {
    const tinygltf::Value& one = own.IsArray() ? own.Get(i) : own;
    if (!one.IsNumber()) throw Error(fmt::format("its {} must be made of numbers", name));
    given.push_back(one.GetNumberAsDouble());
  }
  return numbers_or(std::move(given), std::move(otherwise), name);
}

}  // namespace rhomb::gltf
