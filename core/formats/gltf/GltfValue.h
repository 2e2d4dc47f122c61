// A value in a glTF file's JSON, where most members may be left out. One that is absent or null gives the
// fallback, and a number or a list that is something else ends the read.
#pragma once

#include "core/base/Json.h"

#include <glm/fwd.hpp>

#include <optional>

namespace diorama {

class GltfValue {
public:
    GltfValue() = default;
    explicit GltfValue(const Json& json) : m_json(json.isNull() ? std::nullopt : std::optional(json)) {}

    explicit operator bool() const { return m_json.has_value(); }
    bool isObject() const { return m_json && m_json->isObject(); }
    bool isList() const { return m_json && m_json->isList(); }
    /// Of the member that holds it.
    std::string_view name() const { return m_json ? m_json->name() : std::string_view(); }

    GltfValue operator[](std::string_view member) const;
    GltfValue extension(std::string_view name) const { return (*this)["extensions"][name]; }
    /// Those of an object that are not null.
    QList<GltfValue> members() const;

    qsizetype size() const { return m_json ? m_json->size() : 0; }
    GltfValue at(qsizetype index) const { return GltfValue(m_json->at(index)); }
    QList<GltfValue> items() const;

    double number(double fallback) const { return m_json ? m_json->toNumber() : fallback; }
    /// `12`, `12.0` and `1.2e1` are one number here, as they are in JSON.
    qint64 count(qint64 fallback) const { return m_json ? m_json->toCount() : fallback; }
    /// Into one of the file's lists, and not yet checked against it. -1 if it is absent.
    int index() const;
    /// As `count` and `index`, for a member that must be there.
    qint64 countOf(std::string_view member) const;
    int indexOf(std::string_view member) const;

    bool flag(bool fallback = false) const;
    /// Empty for what is no text.
    std::string_view view() const;
    QString text() const { return toQString(view()); }
    /// Empty if it is absent.
    QByteArray json() const { return m_json ? m_json->toJson() : QByteArray(); }

    template <int Size>
    glm::vec<Size, float> vector(glm::vec<Size, float> fallback) const {
        for (int index = 0; index < Size && index < size(); ++index) {
            fallback[index] = m_json->at(index).toFloat();
        }
        return fallback;
    }

private:
    GltfValue required(std::string_view member) const;

    std::optional<Json> m_json;
};

} // namespace diorama
