#include "core/formats/godot/GodotNames.h"

#include "core/base/Json.h"

#include <QRegularExpression>
#include <QSet>

namespace diorama {
namespace {

QString plainestNameOf(const GodotNameWish& wish) {
    QString name = displayName(*wish.node);
    if (wish.mustBeAscii) {
        static const QRegularExpression accents(R"(\p{M})");
        static const QRegularExpression others("[^a-zA-Z0-9_ -]");
        name = name.normalized(QString::NormalizationForm_KD).remove(accents).replace(others, " ");
    }
    name = harmlessInGodot(name);
    return name.isEmpty() ? toQString(nameOf(wish.node->kind)) : name;
}

} // namespace

QString harmlessInGodot(const QString& name) {
    static const QRegularExpression forbidden(R"([.:@/"%$\\\p{C}])");
    static const QRegularExpression hint(
        R"([-_]((conv)?col(only)?|occ(only)?|noimp|navmesh|rigid|vehicle|wheel|alpha|vcol)(?=[\d\s_]*$))",
        QRegularExpression::CaseInsensitiveOption);
    return QString(name).replace(forbidden, " ").replace(hint, R"( \1)").simplified();
}

QHash<Key, QString> godotNamesFor(const QList<GodotNameWish>& wishes) {
    // The importer's own.
    QSet<QString> taken{godotSceneName.toString(), "Skeleton3D", "StaticBody3D", "static_collision"};
    QHash<Key, QString> names;
    QList<std::pair<Key, QString>> namesakes;
    for (const GodotNameWish& wish : wishes) {
        if (const QString name = plainestNameOf(wish); taken.contains(name)) {
            namesakes.append({wish.node->key, name});
        } else {
            taken.insert(name);
            names.insert(wish.node->key, name);
        }
    }
    QHash<QString, int> numbers;
    for (const auto& [key, plain] : std::as_const(namesakes)) {
        QString name = plain;
        while (taken.contains(name)) {
            name = plain + u' ' + QString::number(++numbers[plain] + 1);
        }
        taken.insert(name);
        names.insert(key, name);
    }
    return names;
}

} // namespace diorama
