#include "core/base/Json.h"

#include "core/base/BadInput.h"
#include "core/base/Text.h"

#include <rapidjson/document.h>

#include <array>
#include <charconv>

namespace diorama {
namespace {

/// Builds the document with a bound on nesting, and with exact numbers, which RapidJSON's own are not.
class CarefulBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, CarefulBuilder> {
public:
    explicit CarefulBuilder(rapidjson::Document& document) : m_document(document) {}

    bool Null() { return m_document.Null(); }
    bool Bool(bool value) { return m_document.Bool(value); }
    bool String(const char* text, unsigned size, bool copy) { return m_document.String(text, size, copy); }
    bool StartObject() { return ++m_depth <= maxJsonDepth && m_document.StartObject(); }
    bool EndObject(unsigned size) { return m_depth-- > 0 && m_document.EndObject(size); }
    bool StartArray() { return ++m_depth <= maxJsonDepth && m_document.StartArray(); }
    bool EndArray(unsigned size) { return m_depth-- > 0 && m_document.EndArray(size); }

    bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
        const char* end = text + size;
        qint64 whole = 0;
        const auto [stop, error] = std::from_chars(text, end, whole);
        if (stop == end && error == std::errc()) {
            return m_document.Int64(whole);
        }
        double number = 0;
        if (std::from_chars(text, end, number).ec != std::errc()) {
            // Out of a double's range, so it narrows to zero or infinity, whichever it is.
            // QByteArray's toDouble would give zero for both.
            number = QString::fromLatin1(text, qsizetype(size)).toDouble();
        }
        return m_document.Double(number);
    }

private:
    rapidjson::Document& m_document;
    int m_depth = 0;
};

/// `rest` is the text from the error on.
QString syntaxReason(rapidjson::ParseErrorCode code, QByteArrayView rest) {
    if (rest.isEmpty()) {
        return code == rapidjson::kParseErrorDocumentEmpty ? Text::tr("it is empty")
                                                           : Text::tr("not valid JSON: it ends too early");
    }
    if (rest.startsWith("<<<<<<<")) {
        return Text::tr("it holds a conflict from a git merge; keep one side of it");
    }
    switch (code) {
    case rapidjson::kParseErrorTermination:
        return Text::tr("brackets are nested more than %1 deep").arg(maxJsonDepth);
    case rapidjson::kParseErrorStringInvalidEncoding:
        return Text::tr("the text is not UTF-8");
    case rapidjson::kParseErrorNumberTooBig:
        return Text::tr("a number is too large to be finite");
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return Text::tr("not valid JSON: more follows its end");
    case rapidjson::kParseErrorObjectMissName:
        return Text::tr("not valid JSON: expected a name in quotes");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return Text::tr("not valid JSON: expected a comma or a closing bracket");
    default:
        return Text::tr("not valid JSON");
    }
}

} // namespace

std::optional<JsonError> readJson(QByteArrayView text, const std::function<void(const Json&)>& read) {
    if (text.startsWith("\xFF\xFE") || text.startsWith("\xFE\xFF")) {
        return JsonError{Text::tr("the text is UTF-16; save it as UTF-8"), 1};
    }
    if (text.startsWith("\xEF\xBB\xBF")) {
        text = text.sliced(3);
    }
    const auto lineAt = [&](size_t offset) {
        return 1 + std::count(text.begin(), text.begin() + std::min<qsizetype>(offset, text.size()), '\n');
    };

    // Parsed in place, so a name's address tells its line. The padding lets RapidJSON finish reading a
    // character that the end cuts short.
    std::string scratch(static_cast<size_t>(text.size()) + 4, '\0');
    std::copy(text.begin(), text.end(), scratch.begin());
    rapidjson::InsituStringStream stream(scratch.data());

    alignas(std::max_align_t) std::array<char, 4096> firstPage;
    // Large pages go back to the system. Small ones would leave holes among what the reader makes.
    const size_t pageBytes = std::max<size_t>(scratch.size(), 1 << 16);
    rapidjson::MemoryPoolAllocator<> pool(firstPage.data(), firstPage.size(), pageBytes);
    rapidjson::CrtAllocator heap;
    rapidjson::Document document(&pool, 512, &heap);
    rapidjson::ParseResult parsed;
    auto parse = [&](rapidjson::Document& target) {
        constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                                   rapidjson::kParseNanAndInfFlag;
        CarefulBuilder builder(target);
        rapidjson::Reader reader;
        // RapidJSON's check of the encoding is slow, so it only serves to find the line at fault.
        parsed = text.isValidUtf8()
                     ? reader.Parse<flags>(stream, builder)
                     : reader.Parse<flags | rapidjson::kParseValidateEncodingFlag>(stream, builder);
        return !parsed.IsError();
    };
    document.Populate(parse);

    // RapidJSON takes a zero byte for the end.
    if (!parsed.IsError() && qsizetype(stream.Tell()) < text.size()) {
        parsed.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    }
    if (parsed.IsError()) {
        const QByteArrayView rest = text.sliced(std::min<qsizetype>(parsed.Offset(), text.size()));
        return JsonError{syntaxReason(parsed.Code(), rest), lineAt(parsed.Offset())};
    }
    try {
        read(Json(document, {}));
    } catch (const BadInput& bad) {
        return JsonError{bad.reason, bad.position ? lineAt(size_t(bad.position - scratch.data())) : 0};
    }
    return std::nullopt;
}

} // namespace diorama
