#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "tests/support/Catch.h"

#include <QRandomGenerator>

#include <bit>
#include <cmath>

namespace diorama {
namespace {

template <typename T>
T readAs(const QByteArray& text, T (Json::*convert)() const) {
    T value{};
    const auto error = readJson(text, [&](const Json& root) { value = (root.*convert)(); });
    if (error) {
        FAIL(text.toStdString() << ": " << error->reason.toStdString());
    }
    return value;
}

QString complaintAbout(const QByteArray& text) {
    const auto error = readJson(text, [](const Json& root) { root["size"].toFloat(); });
    return error ? QString::number(error->line) + ": " + error->reason : QString();
}

} // namespace

TEST_CASE("numbers are written in their shortest form") {
    const std::array numbers{0.1F, 1.0F, -0.0F, 2.5F, 1.0F / 3, 16777216.0F, 1e-7F};
    CHECK(JsonWriter().numbers(numbers).bytes() == "[0.1,1,0,2.5,0.33333334,16777216,1e-07]");
    CHECK(JsonWriter().number(0.1).bytes() == "0.1");
    CHECK(JsonWriter().count((qint64{1} << 53) - 1).bytes() == "9007199254740991");
}

TEST_CASE("every finite number is read back exactly") {
    QRandomGenerator random(1);
    QList<float> floats{7.038531e-26F, -7.038531e-26F, std::numeric_limits<float>::max(),
                        std::numeric_limits<float>::denorm_min()};
    QList<double> doubles{std::numeric_limits<double>::max(), std::numeric_limits<double>::denorm_min(),
                          1e19};
    for (int round = 0; round < 5000; ++round) {
        floats.append(std::bit_cast<float>(random.generate()));
        doubles.append(std::bit_cast<double>(random.generate64()));
    }
    const auto isExact = [](auto number, auto convert) {
        return !std::isfinite(number) || readAs(JsonWriter().number(number).bytes(), convert) == number;
    };
    floats.removeIf([&](float number) { return isExact(number, &Json::toFloat); });
    doubles.removeIf([&](double number) { return isExact(number, &Json::toNumber); });
    CHECK(floats == QList<float>());
    CHECK(doubles == QList<double>());
}

TEST_CASE("any text is read back as it was written") {
    const QString text =
        GENERATE(QString(), QString("Tür \"7\" \\ 🌲\n\t"), QString(QChar(0)) + "after a zero",
                 QString(2, QChar::ByteOrderMark) + "pasted");
    CHECK(readAs(JsonWriter().text(text).bytes(), &Json::toString) == text);
}

TEST_CASE("the indented layout has a member to a line, and numbers together") {
    JsonWriter out(JsonWriter::Layout::Indented);
    out.beginObject().name("none").beginList().endList().name("some").beginList();
    out.beginObject().name("at").numbers(std::array{1.0F, 2.0F}).endObject().null().endList().endObject();
    CHECK(out.bytes() == R"({
  "none": [],
  "some": [
    {
      "at": [1, 2]
    },
    null
  ]
})");
}

TEST_CASE("a byte-order mark and Windows line ends make no difference") {
    CHECK(readAs("\xEF\xBB\xBF\r\n2.5\r\n", &Json::toFloat) == 2.5F);
    CHECK(complaintAbout("\xEF\xBB\xBF{\r\n\"size\": true}") == "2: \"size\" needs a finite number");
}

TEST_CASE("bad JSON is refused with its line and the cause") {
    const auto [text, complaint] = GENERATE(table<QByteArray, QString>({
        {"", "1: it is empty"},
        {"{\n\"size\": 1", "2: not valid JSON: it ends too early"},
        {"{\"size\": 1,\n}", "2: not valid JSON: expected a name in quotes"},
        {"{\"size\": 1 2}", "1: not valid JSON: expected a comma or a closing bracket"},
        {"{}\n{}", "2: not valid JSON: more follows its end"},
        {QByteArray("{}\0{}", 5), "1: not valid JSON: more follows its end"},
        {QByteArray(8, '\0'), "1: not valid JSON"},
        {"{\n<<<<<<< HEAD\n", "2: it holds a conflict from a git merge; keep one side of it"},
        {"\"T\xFCr\"", "1: the text is not UTF-8"},
        {"\xFF\xFE{", "1: the text is UTF-16; save it as UTF-8"},
        {QByteArray(100'000, '['), "1: brackets are nested more than 64 deep"},
        {"[]", "0: expected an object in curly brackets"},
        {"{\n\"sise\": 1}", "2: \"size\" is missing"},
        {"{\"size\": NaN}", "1: \"size\" needs a finite number"},
        {"{\"size\": -Infinity}", "1: \"size\" needs a finite number"},
        {"{\"size\": 9e308}", "1: \"size\" needs a finite number"},
        {"{\"size\": 1e999}", "1: a number is too large to be finite"},
        {"{\"size\": 1e39}", "1: \"size\" needs a number that is finite as a 32-bit float"},
    }));
    CHECK(complaintAbout(text) == complaint);
}

TEST_CASE("a count is whole, and small enough for every JSON reader") {
    CHECK(readAs("1e3", &Json::toCount) == 1000);
    CHECK(readAs("7.0", &Json::toCount) == 7);
    for (const char* text : {"-1", "1.5", "1e16", "\"1\"", "null"}) {
        CHECK(readJson(text, [](const Json& root) { root.toCount(); }));
    }
}

} // namespace diorama
