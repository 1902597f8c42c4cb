#include <memory>

#include <fontconfig/fontconfig.h>

#include "platform/os/os.hpp"

namespace rhomb::os {

std::vector<InstalledFont> installed_fonts(const std::string& family, bool bold, bool italic) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(FcPatternCreate(),
                                                                FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddInteger(wanted.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
      FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy);
  std::vector<InstalledFont> fonts;
  for (int i = 0; sorted && i < sorted->nfont; ++i) {
    FcChar8* file = nullptr;
    int index = 0;
    if (FcPatternGetString(sorted->fonts[i], FC_FILE, 0, &file) != FcResultMatch) continue;
    FcPatternGetInteger(sorted->fonts[i], FC_INDEX, 0, &index);
    fonts.emplace_back(reinterpret_cast<const char*>(file), index);
  }
  return fonts;
}

}  // namespace rhomb::os
