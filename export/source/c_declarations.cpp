#include "export/source/c_declarations.hpp"

#include <algorithm>
#include <map>

namespace noughts {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// A file may define these as macros for a compiler that lacks them.
bool belongs_to_c(std::string_view word) {
  return word.starts_with("__") ||
         is_among(word, {"_Static_assert", "inline", "restrict", "const"});
}

class DeclarationReader {
 public:
  explicit DeclarationReader(std::vector<CToken>& tokens) {
    std::string macro;
    for (CToken& token : tokens) {
      if (token.is_blank) continue;
      const bool starts_directive = token.text[0] == '#' && token.text.ends_with(token.directive);
      if (token.directive.empty()) code_.push_back(&token);
      if (starts_directive) directives_.emplace(code_.size(), token.directive);
      if (starts_directive) macro.clear();
      if (token.directive == "define" && !starts_directive) read_macro(token.text, macro);
    }
    for (const auto& [name, last_token] : macros_) found.names.insert(name);
    for (; at_ < code_.size(); ++at_) {
      follow_directives();
      code_[at_]->is_word() ? read_word() : read_symbol();
    }
    std::erase_if(found.names, belongs_to_c);
  }

  CDeclarations found;

 private:
  /// What is known of the declaration that is being read.
  struct Declaration {
    std::size_t start = 0;
    bool declares = false;
    bool is_private = false;
    bool is_function = false;
    bool is_inline = false;
    bool in_initializer = false;
  };
  /// The last ends a declaration when it closes.
  enum class Bracket { kOther, kEnum, kPointer, kBody };

  [[nodiscard]] std::string near(int offset) const {
    return at_ + offset < code_.size() ? code_[at_ + offset]->text : "";
  }

  void read_macro(const std::string& text, std::string& name) {
    if (name.empty()) name = text;
    macros_[name] = text;
    if (private_words_.contains(text)) private_words_.insert(name);
  }

  /// Each branch of an #if starts within the same brackets.
  void follow_directives() {
    for (auto [next, end] = directives_.equal_range(at_); next != end; ++next) {
      const std::string_view directive = next->second;
      if (directive.starts_with("if")) ifs_.emplace_back(at_, open_);
      if (ifs_.empty()) continue;
      if (directive.starts_with("el")) {
        open_ = ifs_.back().second;
        if (now_.start >= ifs_.back().first) end_declaration(at_);
      }
      if (directive == "endif") ifs_.pop_back();
    }
  }

  void read_word() {
    const std::string word = near(0);
    const bool is_constant =
        !open_.empty() && open_.back() == Bracket::kEnum && is_among(near(-1), {"{", ","});
    if (is_constant || is_among(near(-1), {"struct", "union", "enum"})) {
      found.names.insert(word);
    } else if (is_declared(word)) {
      found.names.insert(word);
      now_.declares = true;
      now_.is_function = open_.empty() && near(1) == "(";
    } else if (open_.empty()) {
      now_.is_private = now_.is_private || private_words_.contains(word);
      now_.is_inline = now_.is_inline || word == "inline";
      if (word == "extern") read_linkage();
    }
  }

  void read_linkage() {
    found.linkage.push_back(code_[at_]);
    if (near(1) != "\"C\"") return;
    found.linkage.push_back(code_[++at_]);
    if (near(1) == "{") found.linkage.push_back(code_[++at_]);
    now_ = {at_ + 1};
  }

  /// As `f` is in "int f(int)", "int f[2] =" and "int (*f)(int)".
  [[nodiscard]] bool is_declared(const std::string& word) const {
    if (now_.in_initializer || macros_.contains(word) || belongs_to_c(word)) return false;
    if (open_ == std::vector{Bracket::kPointer}) return is_among(near(1), {")", "[", "("});
    return open_.empty() && is_among(near(1), {"(", "[", "=", ",", ";"}) &&
           near(1) + near(2) != "(*";
  }

  [[nodiscard]] Bracket opened() const {
    if (near(0) + near(1) == "(*") return Bracket::kPointer;
    if (near(0) == "{" && (near(-1) == "enum" || near(-2) == "enum")) return Bracket::kEnum;
    if (!open_.empty() || now_.in_initializer) return Bracket::kOther;
    // A macro may stand for a whole declaration, or for the head of a function.
    const auto macro = macros_.find(near(-1));
    const bool is_whole = macro != macros_.end() && is_among(macro->second, {"}", ";"});
    const bool is_body =
        near(-1) == ")" && (now_.is_function || macros_.contains(code_[now_.start]->text));
    return (near(0) == "{" ? is_body : is_whole) ? Bracket::kBody : Bracket::kOther;
  }

  void read_symbol() {
    const std::string symbol = near(0);
    bool ends = open_.empty() && is_among(symbol, {";", "}"});
    if (is_among(symbol, {"(", "[", "{"})) {
      open_.push_back(opened());
    } else if (open_.empty()) {
      if (symbol == "}") found.linkage.push_back(code_[at_]);
      now_.in_initializer = symbol == "=" || (now_.in_initializer && symbol != ",");
    } else if (is_among(symbol, {")", "]", "}"})) {
      ends = open_.back() == Bracket::kBody;
      open_.pop_back();
    }
    if (ends) end_declaration(at_ + 1);
  }

  void end_declaration(std::size_t next) {
    if (now_.declares && !now_.is_private)
      (now_.is_function && !now_.is_inline ? found.public_functions : found.other_public_ones)
          .push_back(code_[now_.start]);
    now_ = {next};
  }

  /// Each with its last token.
  std::map<std::string, std::string> macros_;
  /// With the macros that stand for them.
  std::set<std::string> private_words_{"static", "typedef"};
  /// All but the blanks and the lines for the preprocessor, and those by the token that follows.
  std::vector<CToken*> code_;
  std::multimap<std::size_t, std::string_view> directives_;
  std::size_t at_ = 0;
  std::vector<Bracket> open_;
  /// For each #if that has not ended: where it is, and the brackets that were open there.
  std::vector<std::pair<std::size_t, std::vector<Bracket>>> ifs_;
  Declaration now_;
};

}  // namespace

CDeclarations declarations_in(std::vector<CToken>& tokens) {
  return DeclarationReader(tokens).found;
}

}  // namespace noughts
