#include "support/text.hpp"

#include "support/chart.hpp"
#include "support/escaping.hpp"
#include "support/json.hpp"
#include "support/numbers.hpp"
#include "support/random.hpp"
#include "support/text_template.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

TEST(Text, CountsAreGroupedInThousands) {
  EXPECT_EQ(thousands(999), "999");
  EXPECT_EQ(thousands(1'234'567), "1,234,567");
}

TEST(Text, AReplacementIsNotSearchedAgain) {
  EXPECT_EQ(replace_all("a\"\"b\"", "\"", "\"\""), "a\"\"\"\"b\"\"");
  EXPECT_EQ(replace_all("aaa", "aa", ""), "a");
}

TEST(Text, JoinKeepsEmptyParts) {
  EXPECT_EQ(join(split(",a,", ","), "+"), "+a+");
  EXPECT_EQ(join(std::vector{9, 10}, ", "), "9, 10");
}

TEST(Text, OnlyCertaintyShowsAsNoneOrAll) {
  EXPECT_EQ(percent(0), "0%");
  EXPECT_EQ(percent(1e-6), "<0.1%");
  EXPECT_EQ(percent(0.99999), ">99.9%");
}

TEST(Text, ControlCharactersAndBrokenBytesAreEscaped) {
  EXPECT_EQ(printable("é\x1b[2J\xff"), "é\\x1b[2J\\xff");
}

TEST(Text, ANameNeverBecomesAFormulaOrAnotherField) {
  EXPECT_EQ(csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(csv_text("a,\"b\""), "\"a,\"\"b\"\"\"");
}

TEST(Chart, ANameNeverBecomesMarkup) {
  const std::string svg = chart_svg({"<script>&", "x", {{"y", {{"a", {{1, 1}}}}}}});
  EXPECT_THAT(svg, HasSubstr("&lt;script&gt;&amp;"));
  EXPECT_THAT(svg, testing::Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("nan"))));
}

TEST(Options, CountsAreReadAsPeopleWriteThem) {
  for (const char* text : {"20000", "20,000", "20_000", "2e4"})
    EXPECT_EQ(parse_count(text, 1, 1e6), 20'000);
  for (const char* text : {"", "-1", "2,5", "1.5", "0", "nan", "1e30", "12x"}) {
    EXPECT_THAT(error_of([&] { return parse_count(text, 1, 1e6); }), HasSubstr("whole number"))
        << text;
  }
}

TEST(Template, ValuesAreNotScannedAgain) {
  EXPECT_EQ(fill_template("@A@ @param\n@if x\nyes\n@end\n@if !x\nno\n@end", {{"A", "@A@"}}, {"x"}),
            "@A@ @param\nyes\n");
}

TEST(Json, DeepNestingIsRefusedButBracketsInTextAreNot) {
  EXPECT_THAT(error_of([] { return parse_json(std::string(100'000, '[')); }),
              HasSubstr("nested deeper"));
  EXPECT_EQ(parse_json(R"({"a":"\")" + std::string(100, '[') + "\"}").size(), 1);
}

TEST(Random, ScrambleGivesTheFirstOutputOfSplitMix64) {
  EXPECT_EQ(scramble(0x9e3779b97f4a7c15), 0xe220a8397b1dcdaf);
}

}  // namespace
}  // namespace noughts
