#include "datagen/row.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "game/board_parser.hpp"
#include "support/limits.hpp"
#include "support/line_reader.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// "X wins", "x_won" and "X" say the same, and so do "Player 1" and "first player wins".
std::optional<Verdict> verdict_of(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, Verdict>, 6> kWords{{
      {" win wins won w victory first 1st p1 player1 firstplayer true yes positive ",
       Verdict::kFirstWon},
      {" lose loses lost loss l defeat second 2nd p2 player2 secondplayer ", Verdict::kSecondWon},
      {" draw drawn draws d tie tied t cat cats catsgame stalemate nobody ", Verdict::kDraw},
      {" false no negative ", Verdict::kFirstDidNotWin},
      {" x playerx cross crosses ", Verdict::kXWon},
      {" o playero nought noughts ", Verdict::kOWon},
  }};
  if (text.size() > 24 ||
      !(is_letter(text[0]) || text.starts_with("1st") || text.starts_with("2nd"))) {
    return std::nullopt;
  }
  std::string word = join(split_words(text, " _-!"), "");
  for (const std::string_view ending : {"wins", "win", "won"}) {
    if (word.size() > ending.size() && word.ends_with(ending))
      word.resize(word.size() - ending.size());
  }
  if (word.size() == 1 && text.size() > 2 && text.find_first_not_of("xo_- ") == kNowhere) {
    return std::nullopt;  // A board with one mark.
  }
  word = ' ' + word + ' ';
  for (const auto& [words, verdict] : kWords) {
    if (words.find(word) != kNowhere) return verdict;
  }
  return std::nullopt;
}

/// Where semicolons or tabs separate, "4,0" may be the number 4. It is if every comma looks so,
/// since no game lies in the first column alone.
void mend_decimal_commas(std::string& line) {
  if (line.find_first_of(";\t") == kNowhere) return;
  for (const std::string_view piece : split(line, ";\t")) {
    const std::string_view field = trim(piece);
    const std::size_t comma = field.find(',');
    if (comma == kNowhere) continue;
    const std::string_view decimals = trim(field.substr(comma + 1), "0");
    const bool half = field.starts_with("0,5") && decimals == "5";
    if (!parse_int(field.substr(0, comma)) || !(decimals.empty() || half)) return;
  }
  std::replace(line.begin(), line.end(), ',', '.');
}

std::string tidy(std::string_view original) {
  const bool ascii =
      std::all_of(original.begin(), original.end(), [](char c) { return (c & 0x80) == 0; });
  std::string line = lower_case(ascii ? std::string(original) : fold_to_ascii(original));
  for (char& c : line) {
    if (std::string_view("\"'[](){}\f\x1a").find(c) != kNowhere) c = ' ';
  }
  const std::string_view start = trim(line);
  if (start.starts_with('#') || start.starts_with("//") || start.starts_with('%')) return "";
  line.resize(std::min({line.size(), line.find(" # "), line.find(" // ")}));
  mend_decimal_commas(line);
  return line;
}

void append_fields(Row& row, std::string_view piece) {
  Field whole = Field::of(piece);
  if (whole.kind != Field::kWord) {
    row.push_back(std::move(whole));
    return;
  }
  const std::vector<std::string_view> words = split_words(piece);
  for (const std::string_view word : words) {
    const bool pair = word.size() == 3 && is_digit(word[0]) && is_digit(word[2]) &&
                      (word[1] == '-' || word[1] == ':');
    if (pair) row.push_back(Field::of(word.substr(0, 1)));
    Field field = Field::of(pair ? word.substr(2) : word);
    const bool ends_verdict = !row.empty() && row.back().kind == Field::kVerdict &&
                              (word == "wins" || word == "won" || word == "win");
    if (!ends_verdict) row.push_back(std::move(field));
  }
}

/// "0,1,2,...,9", as pandas names columns that have no names.
bool counts_its_columns(const Rules& rules, const Row& row) {
  int count = 0;
  double last = 0;
  for (const Field& field : row) {
    if (field.kind == Field::kVerdict) return false;
    if (field.kind != Field::kNumber) continue;
    if (count++ > 0 && field.number != last + 1) return false;
    last = field.number;
  }
  return count >= rules.cells();
}

}  // namespace

Field Field::of(std::string_view text) {
  Field field{std::string(text)};
  if (const std::optional<double> number = parse_number(text)) {
    field.kind = kNumber;
    field.number = *number;
  } else if (is_blank_sign(text) || text.find_first_not_of("-=_*.:") == kNowhere) {
    field.kind = kBlank;
  } else if (const std::optional<Verdict> verdict = verdict_of(text)) {
    field.kind = kVerdict;
    field.verdict = *verdict;
  } else {
    field.kind = kWord;
  }
  return field;
}

std::optional<int> Field::whole_number() const {
  if (kind != kNumber || std::abs(number) > 1e9 || number != std::trunc(number))
    return std::nullopt;
  return static_cast<int>(number);
}

Row split_row(std::string_view line) {
  require_text(line);
  const std::string tidied = tidy(line);
  Row row;
  for (const std::string_view piece : split(tidied, ",;\t|")) append_fields(row, trim(piece));
  if (std::all_of(row.begin(), row.end(), [](const Field& f) { return f.kind == Field::kBlank; })) {
    return {};
  }
  if (row.size() > limits::kRowFields) {
    fail("the row has more than the limit of {} fields. Put each record on a line of its own.",
         limits::kRowFields);
  }
  return row;
}

bool looks_like_heading(const Rules& rules, const Row& row) {
  if (counts_its_columns(rules, row)) return true;
  int words = 0;
  int others = 0;
  for (const Field& field : row) {
    const bool board = field.text.find_first_not_of("xob._-+") == kNowhere;
    if (field.kind == Field::kWord && !board) ++words;
    // A long number may be a whole game or board, written without separators.
    if (field.kind == Field::kNumber) others += field.text.size() > 4 && row.size() <= 3 ? 3 : 1;
    if (field.kind == Field::kVerdict && field.text.size() == 1) ++others;
  }
  return words > 0 &&
         (words >= others || (others <= 3 && row.front().kind == Field::kWord && row.size() > 3) ||
          (others <= 2 && row.front().kind == Field::kWord));
}

std::string heading_key(const Row& row) {
  const bool worded =
      std::any_of(row.begin(), row.end(), [](const Field& f) { return f.kind == Field::kWord; });
  std::string key;
  for (const Field& field : row) {
    if (field.kind != Field::kBlank) key += field.text + ',';
  }
  if (worded) std::erase_if(key, is_digit);
  return key;
}

}  // namespace noughts
