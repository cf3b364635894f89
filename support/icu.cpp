#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "support/error.hpp"
#include "support/text_library.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

/// The confidence that ICU gives UTF-16 for any bytes at all.
constexpr int kNoEvidence = 10;

void require_success(UErrorCode status) {
  if (U_FAILURE(status)) fail("cannot decode the text: ICU reports {}.", u_errorName(status));
}

class IcuConverter final : public Converter {
 public:
  explicit IcuConverter(std::string& start) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), std::min<int>(start.size(), kBytesToDetect),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
      const char* name = ucsdet_getName(match, &status);
      if (!std::string_view(name).starts_with("UTF-16") ||
          ucsdet_getConfidence(match, &status) <= kNoEvidence)
        continue;
      source_.adoptInstead(ucnv_open(name, &status));
      target_.adoptInstead(ucnv_open("UTF-8", &status));
      require_success(status);
      break;
    }
    status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(start.data(), std::min<int>(start.size(), 3), &mark, &status);
    if (marked != nullptr && std::string_view(marked).starts_with("UTF")) start.erase(0, mark);
  }

  void append(std::string_view bytes, bool at_end, std::string& text) override {
    if (source_.isNull()) {
      text += bytes;
      return;
    }
    const std::size_t before = text.size();
    text.resize(before + UCNV_GET_MAX_BYTES_FOR_STRING(bytes.size() / 2, 3));
    char* out = &text[before];
    const char* in = bytes.empty() ? "" : bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(target_.getAlias(), source_.getAlias(), &out, text.data() + text.size(), &in,
                   in + bytes.size(), pivot_.begin(), &pivot_read_, &pivot_write_, pivot_.end(),
                   false, at_end, &status);
    require_success(status);
    text.resize(out - text.data());
  }

 private:
  icu::LocalUConverterPointer source_;  ///< Null for UTF-8, which is passed on as it is.
  icu::LocalUConverterPointer target_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.begin();
  UChar* pivot_write_ = pivot_.begin();
};

}  // namespace

std::unique_ptr<Converter> Converter::make(std::string& start) {
  return std::make_unique<IcuConverter>(start);
}

std::string plain_form(std::string_view text) {
  std::string normal;
  icu::StringByteSink sink(&normal);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCInstance(status);
  require_success(status);
  normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  require_success(status);

  std::string visible;
  for (text = normal; !text.empty();) {
    const Character next = first_character(text);
    if (!u_hasBinaryProperty(static_cast<UChar32>(next.code), UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
      visible += text.substr(0, next.bytes);
    text.remove_prefix(next.bytes);
  }
  return visible;
}

}  // namespace noughts
