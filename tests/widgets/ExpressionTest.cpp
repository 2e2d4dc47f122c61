#include "ui/widgets/fields/Expression.h"
#include "tests/support/Catch.h"

#include <QLocale>
#include <QScopeGuard>

namespace diorama::test {

TEST_CASE("sums are worked out as people write them") {
    const auto [text, expected] = GENERATE(table<const char*, float>({{"2*1.5", 3},
                                                                      {" 1,5 ", 1.5},
                                                                      {",5", 0.5},
                                                                      {"0,125", 0.125},
                                                                      {"1.125", 1.125},
                                                                      {"1+2*3", 7},
                                                                      {"(3+4)/2", 3.5},
                                                                      {"-2^2", -4},
                                                                      {"−1e2", -100},
                                                                      {"1m + 25 CM", 1.25},
                                                                      {"\u00a02\r\n", 2},
                                                                      {"+=1", 11},
                                                                      {"/=4", 2.5}}));
    INFO(text);
    CHECK(readExpression(text, Unit::Metres).value().of(10) == expected);
}

TEST_CASE("a sum that cannot be worked out is told why") {
    const auto [text, reason] = GENERATE(table<QString, const char*>({{"2*", "a number is missing"},
                                                                      {"(2", "not closed"},
                                                                      {"1/0", "zero"},
                                                                      {"1e39", "too large"},
                                                                      {"1e999", "too large"},
                                                                      {"(-1)^0.5", "no number"},
                                                                      {"nan", "does not belong"},
                                                                      {"1.2.3", "does not belong"},
                                                                      {"5°", "does not belong"},
                                                                      {QString(900, u'('), "at most 200"}}));
    const Result<Adjustment> result = readExpression(text, Unit::Metres);
    REQUIRE_FALSE(result);
    INFO(result.error().toStdString());
    CHECK(result.error().contains(reason));
}

TEST_CASE("a mark that could stand for thousands is asked about") {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale::English);
    CHECK(readExpression("1,500", Unit::None).error().contains("write either 1500 or 1.500"));
    QLocale::setDefault(QLocale::German);
    CHECK(readExpression("1,500", Unit::None).value().of(0) == 1.5);
    CHECK(readExpression("1.500", Unit::None).error().contains("write either 1500 or 1,500"));
}

} // namespace diorama::test
