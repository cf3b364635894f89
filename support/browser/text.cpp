// Text, in a browser.

#include <cstdlib>

#include "support/text_library.hpp"

/// In play/site/imports.js. The result is from malloc.
extern "C" char* noughts_plain_form(const char* text, std::size_t bytes);

namespace noughts {
namespace {

/// The page has decoded a file before it gets here.
class Unchanged final : public Converter {
 public:
  void append(std::string_view bytes, bool /*at_end*/, std::string& text) override {
    text += bytes;
  }
};

}  // namespace

std::unique_ptr<Converter> Converter::make(std::string& /*start*/) {
  return std::make_unique<Unchanged>();
}

std::string plain_form(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> plain(noughts_plain_form(text.data(), text.size()),
                                                     std::free);
  return plain.get();
}

}  // namespace noughts
