// TrueType and OpenType fonts: HarfBuzz shapes them, and FreeType gives their outlines.

#include <algorithm>
#include <array>
#include <cmath>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_SYNTHESIS_H
#include <hb-ft.h>

#include "core/extent.hpp"
#include "core/numbers.hpp"
#include "pixel/text/typeface.hpp"
#include "rhomb/error.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb {
namespace {

constexpr double units_a_pixel = 64;

/// Turns FreeType's curves into short lines.
struct Flattener {
  static Vec2 point(const FT_Vector* p) {
    return {static_cast<double>(p->x) / units_a_pixel, static_cast<double>(-p->y) / units_a_pixel};
  }
  static Flattener& self(void* user) { return *static_cast<Flattener*>(user); }

  /// A Bezier curve of any degree, from the last point.
  int curve(std::vector<Vec2> controls) {
    constexpr int steps = 8;
    controls.insert(controls.begin(), contours.back().back());
    for (int step = 1; step <= steps; ++step) {
      std::vector<Vec2> points = controls;
      for (std::size_t count = points.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) {
          points[i] = points[i] + (points[i + 1] - points[i]) * (1.0 * step / steps);
        }
      }
      contours.back().push_back(points[0]);
    }
    return 0;
  }

  std::vector<Contour> contours;
};

std::vector<Contour> flatten(FT_Outline& outline) {
  using F = Flattener;
  FT_Outline_Funcs steps{};
  steps.move_to = [](const FT_Vector* to, void* user) {
    F::self(user).contours.push_back({F::point(to)});
    return 0;
  };
  steps.line_to = [](const FT_Vector* to, void* user) {
    F::self(user).contours.back().push_back(F::point(to));
    return 0;
  };
  steps.conic_to = [](const FT_Vector* a, const FT_Vector* to, void* user) {
    return F::self(user).curve({F::point(a), F::point(to)});
  };
  steps.cubic_to = [](const FT_Vector* a, const FT_Vector* b, const FT_Vector* to, void* user) {
    return F::self(user).curve({F::point(a), F::point(b), F::point(to)});
  };
  Flattener flattener;
  FT_Outline_Decompose(&outline, &steps, &flattener);
  // All letters wind the same way, so that an underline makes no hole where it crosses them.
  if (FT_Outline_Get_Orientation(&outline) != FT_ORIENTATION_TRUETYPE) {
    for (Contour& contour : flattener.contours) std::ranges::reverse(contour);
  }
  return flattener.contours;
}

std::vector<hb_feature_t> features_of(const TextRun& run) {
  std::vector<hb_feature_t> features;
  const auto turn_off = [&](const char* name) {
    features.push_back(
        {hb_tag_from_string(name, -1), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
  };
  if (!run.kerning) turn_off("kern");
  constexpr std::array alphabets{HB_SCRIPT_COMMON, HB_SCRIPT_LATIN, HB_SCRIPT_GREEK,
                                 HB_SCRIPT_CYRILLIC};
  if (!run.ligatures && std::ranges::count(alphabets, static_cast<hb_script_t>(run.script)) > 0) {
    turn_off("liga");
    turn_off("clig");
  }
  return features;
}

class OutlineFace : public Typeface {
 public:
  /// `open(library, &face)` is one of FreeType's ways to do that.
  template <typename Open>
  static std::unique_ptr<Typeface> make(const Open& open) {
    auto made = std::make_unique<OutlineFace>();
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("FreeType cannot start");
    made->library_.reset(library);
    FT_Face& face = made->face_;
    if (open(library, &face) != 0 || !FT_IS_SCALABLE(face) || !FT_IS_SFNT(face)) return nullptr;
    hb_face_t* tables = hb_ft_face_create(face, nullptr);
    made->shaper_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    return made;
  }

  [[nodiscard]] bool covers(char32_t code) const override {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper_.get(), code, &glyph) != 0;
  }

  FontMetrics metrics(int size) override {
    resize(size);
    const double scale = 1.0 * size / face_->units_per_EM;
    const FT_Size_Metrics& own = face_->size->metrics;
    const auto pixels = [](FT_Pos units) { return static_cast<double>(units) / units_a_pixel; };
    return {pixels(own.ascender), pixels(-own.descender),
            std::max(1.0, std::ceil(-face_->underline_position * scale)),
            std::max(1.0, std::round(face_->underline_thickness * scale)),
            pixels(own.height - own.ascender + own.descender)};
  }

  std::vector<ShapedGlyph> shape(const TextRun& run) override {
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(run.line.data()),
                        count_of(run.line), static_cast<unsigned>(run.start), run.end - run.start);
    // The language is left unset, since HarfBuzz would take it from the user's locale.
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.script));
    hb_buffer_set_direction(buffer, run.is_right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    const std::vector<hb_feature_t> features = features_of(run);
    hb_shape(shaper_.get(), buffer, features.data(), static_cast<unsigned>(features.size()));

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, &count);
    const double scale = 1.0 * run.size / face_->units_per_EM;
    std::vector<ShapedGlyph> glyphs;
    for (unsigned i = 0; i < count; ++i) {
      // Scripts see widths, so replays rely on this: kerning counts in FreeType's units.
      const int own = places[i].x_advance == 0
                          ? 0
                          : hb_font_get_glyph_h_advance(shaper_.get(), infos[i].codepoint);
      const double kerning = std::round((places[i].x_advance - own) * scale * units_a_pixel);
      glyphs.push_back({infos[i].codepoint,
                        static_cast<int>(infos[i].cluster),
                        own * scale + kerning / units_a_pixel,
                        {places[i].x_offset * scale, -places[i].y_offset * scale}});
    }
    return glyphs;
  }

  std::vector<Contour> contours(const GlyphLook& look) override {
    resize(look.size * look.scale);
    if (FT_Load_Glyph(face_, look.id, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) return {};
    if (look.bold && (face_->style_flags & FT_STYLE_FLAG_BOLD) == 0)
      FT_GlyphSlot_Embolden(face_->glyph);
    if (look.italic && (face_->style_flags & FT_STYLE_FLAG_ITALIC) == 0)
      FT_GlyphSlot_Oblique(face_->glyph);
    return flatten(face_->glyph->outline);
  }

  GlyphPicture picture(const GlyphLook& look, Renderer& renderer) override {
    std::vector<Contour> shape = contours(look);
    const double rim = look.outline * look.scale;
    Extent ink;
    DrawList list;
    for (Contour& contour : shape) {
      for (Vec2& point : contour) ink.add(point = point + Vec2{look.quarters / 4.0, 0});
      list.stroke(contour, Color::white(), 2 * rim);
    }
    list.fill(shape, Color::white(), FillRule::non_zero);
    if (ink.empty()) return {};
    const Rect area = ink.grown(rim + 1).pixels();
    Surface pixels(area.size());
    renderer.draw(list, pixels, {.origin = area.corner()});
    return {Sprite(pixels), area.corner()};
  }

 private:
  void resize(double size) {
    const int units = std::max(round_to_int(size * units_a_pixel), 1);
    if (units != size_ && FT_Set_Char_Size(face_, 0, units, 0, 0) != 0)
      throw Error("the font cannot be set at that size");
    size_ = units;
  }

  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
  FT_Face face_ = nullptr;  // It ends with the library.
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> shaper_{nullptr, hb_font_destroy};
  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_{hb_buffer_create(),
                                                               hb_buffer_destroy};
  int size_ = 0;
};

}  // namespace

std::unique_ptr<Typeface> outline_face(std::string_view bytes) {
  return OutlineFace::make([&](FT_Library library, FT_Face* face) {
    return FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                              static_cast<FT_Long>(bytes.size()), 0, face);
  });
}

std::unique_ptr<Typeface> outline_face(const std::filesystem::path& file, int index) {
  return OutlineFace::make([&](FT_Library library, FT_Face* face) {
    return FT_New_Face(library, file.string().c_str(), index, face);
  });
}

}  // namespace rhomb
