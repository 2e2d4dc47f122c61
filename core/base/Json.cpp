#include "core/base/Json.h"

#include "core/base/BadInput.h"
#include "core/base/Text.h"

#include <QStringDecoder>
#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <charconv>
#include <cmath>

namespace diorama {
namespace {

std::string_view viewOf(const rapidjson::Value& string) {
    return {string.GetString(), string.GetStringLength()};
}

} // namespace

bool Json::isNull() const {
    return m_value->IsNull();
}

bool Json::isBool() const {
    return m_value->IsBool();
}

bool Json::isNumber() const {
    return m_value->IsNumber();
}

bool Json::isObject() const {
    return m_value->IsObject();
}

bool Json::isString() const {
    return m_value->IsString();
}

bool Json::isList() const {
    return m_value->IsArray();
}

bool Json::toBool() const {
    if (!m_value->IsBool()) {
        needs(Text::tr("true or false"));
    }
    return m_value->GetBool();
}

double Json::toNumber() const {
    if (!m_value->IsNumber() || !std::isfinite(m_value->GetDouble())) {
        needs(Text::tr("a finite number"));
    }
    return m_value->GetDouble();
}

float Json::toFloat() const {
    const auto number = static_cast<float>(toNumber());
    if (!std::isfinite(number)) {
        needs(Text::tr("a number that is finite as a 32-bit float"));
    }
    return number;
}

qint64 Json::toCount() const {
    constexpr double largest = 9007199254740992.0;
    const double number = m_value->IsNumber() ? m_value->GetDouble() : -1;
    if (!(number >= 0 && number <= largest) || number != std::floor(number)) {
        needs(Text::tr("a whole number from 0 to 2^53"));
    }
    return static_cast<qint64>(number);
}

std::string_view Json::toView() const {
    if (!isString()) {
        needs(Text::tr("text in quotes"));
    }
    return viewOf(*m_value);
}

QString Json::toString() const {
    return toQString(toView());
}

QByteArray Json::toBytes() const {
    const std::string_view text = toView();
    return {text.data(), static_cast<qsizetype>(text.size())};
}

QByteArray Json::toJson() const {
    rapidjson::StringBuffer text;
    rapidjson::Writer<rapidjson::StringBuffer> writer(text);
    if (!m_value->Accept(writer)) {
        needs(Text::tr("a finite number"));
    }
    return {text.GetString(), static_cast<qsizetype>(text.GetSize())};
}

quint64 Json::toBits() const {
    const std::string_view text = toView();
    const char* end = text.data() + text.size();
    quint64 bits = 0;
    if (text.size() != 16 || std::from_chars(text.data(), end, bits, 16).ptr != end) {
        needs(Text::tr("sixteen hexadecimal digits"));
    }
    return bits;
}

qsizetype Json::size() const {
    if (!isList()) {
        needs(Text::tr("a list in square brackets"));
    }
    return m_value->Size();
}

Json Json::at(qsizetype index) const {
    if (index >= size()) {
        needs(Text::tr("more items"));
    }
    return {(*m_value)[static_cast<rapidjson::SizeType>(index)], m_name};
}

qsizetype Json::memberCount() const {
    if (!m_value->IsObject()) {
        needs(Text::tr("an object in curly brackets"));
    }
    return m_value->MemberCount();
}

Json Json::member(qsizetype index) const {
    const auto& entry = m_value->MemberBegin()[index];
    return {entry.value, viewOf(entry.name)};
}

std::optional<Json> Json::find(std::string_view name) const {
    const qsizetype count = memberCount();
    for (qsizetype index = 0; index < count; ++index) {
        if (const Json entry = member(index); entry.name() == name) {
            return entry;
        }
    }
    return std::nullopt;
}

Json Json::operator[](std::string_view name) const {
    const auto entry = find(name);
    if (!entry) {
        (memberCount() > 0 ? member(0) : *this).fail(Text::tr("\"%1\" is missing").arg(toQString(name)));
    }
    return *entry;
}

QString toQString(std::string_view text) {
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decode(QByteArrayView(text.data(), static_cast<qsizetype>(text.size())));
}

void Json::fail(const QString& reason) const {
    throw BadInput{reason, m_name.data()};
}

void Json::needs(const QString& what) const {
    if (m_name.empty()) {
        fail(Text::tr("expected %1").arg(what));
    }
    fail(Text::tr("\"%1\" needs %2").arg(toQString(m_name).left(80), what));
}

} // namespace diorama
