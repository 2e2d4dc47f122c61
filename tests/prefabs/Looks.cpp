#include "tests/prefabs/Looks.h"

#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeJson.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <list>

namespace diorama::test {
namespace {

bool isSeenByPeople(Field field) {
    return infoOf(field).section != Section::Hierarchy && infoOf(field).section != Section::Prefab;
}

QString lineOf(const Node& node) {
    return QString("%1 %2 @%3 %4")
        .arg(node.name, valuesOf(node), displayText(node.transform.position),
             displayText(node.transform.rotation));
}

struct Copy {
    Node node;
    /// `/12/34`
    QString path;
    std::list<Copy> children;
};

Copy* findCopy(std::list<Copy>& copies, const QString& path) {
    for (Copy& copy : copies) {
        if (Copy* found = copy.path == path ? &copy : findCopy(copy.children, path)) {
            return found;
        }
    }
    return nullptr;
}

void removeCopy(std::list<Copy>& copies, const Copy* doomed) {
    copies.remove_if([&](const Copy& copy) { return &copy == doomed; });
    for (Copy& copy : copies) {
        removeCopy(copy.children, doomed);
    }
}

void prefixAll(std::list<Copy>& copies, const QString& prefix) {
    for (Copy& copy : copies) {
        copy.path.prepend(prefix);
        prefixAll(copy.children, prefix);
    }
}

QString textOf(const std::list<Copy>& copies) {
    QStringList lines;
    for (const Copy& copy : copies) {
        lines.append(lineOf(copy.node) + '(' + textOf(copy.children) + ')');
    }
    lines.sort();
    return lines.join('\n');
}

QStringList pathsOf(const std::list<Copy>& copies) {
    QStringList paths;
    for (const Copy& copy : copies) {
        paths += QStringList{copy.path} + pathsOf(copy.children);
    }
    return paths;
}

class Copier {
public:
    explicit Copier(const Scene& stored) : m_stored(stored) {
        // By rising key.
        for (const NodeRef& node : stored.nodes()) {
            const Key around = prefabAround(stored, node->key);
            if (node->kind == Kind::Instance &&
                (around == noKey || !holds(node->get<Key>(Field::Prefab), around))) {
                m_uncut.insert(node->key);
            }
        }
    }

    std::list<Copy> copiesUnder(Key parent) const {
        std::list<Copy> copies;
        for (Key key : m_stored.children(parent)) {
            copies.push_back(copyOf(*m_stored.find(key)));
        }
        return copies;
    }

private:
    bool holds(Key outer, Key inner) const {
        return outer == inner || std::ranges::any_of(m_uncut, [&](Key key) {
                   return outer != noKey && prefabAround(m_stored, key) == outer &&
                          holds(m_stored.find(key)->get<Key>(Field::Prefab), inner);
               });
    }

    Copy copyOf(const Node& node) const {
        const auto kept = node.get<QString>(Field::PartPath);
        Copy copy{node, '/' + (kept.isEmpty() ? QString::number(quint64(node.key)) : kept)};
        const auto prefab = node.get<Key>(Field::Prefab);
        if (m_uncut.contains(node.key) && m_stored.find(prefab, Kind::Prefab)) {
            copy.children = copiesUnder(prefab);
            override(copy.children, node);
        }
        QList<std::pair<std::list<Copy>*, std::list<Copy>>> additions;
        for (Key key : m_stored.children(node.key)) {
            const Node& child = *m_stored.find(key);
            Copy* part = findCopy(copy.children, '/' + child.get<QString>(Field::Anchor));
            additions.append({part ? &part->children : &copy.children,
                              part ? copiesUnder(key) : std::list{copyOf(child)}});
        }
        const auto prefix = node.get<QString>(Field::PartPrefix);
        prefixAll(copy.children, prefix.isEmpty() ? copy.path : (prefix == u"/" ? QString() : '/' + prefix));
        for (auto& [list, added] : additions) {
            list->splice(list->end(), added);
        }
        return copy;
    }

    static void override(std::list<Copy>& parts, const Node& instance) {
        QList<const Copy*> removed;
        for (const auto& [name, json] : instance.get<Properties>(Field::Overrides).members()) {
            Copy* part = findCopy(parts, '/' + name.section(':', 0, 0));
            const Field field = fieldNamed(name.section(':', 1, 1).toStdString()).value();
            if (part && field == Field::Removed) {
                removed.append(part);
            } else if (part && hasField(part->node.kind, field)) {
                setFromJson(part->node, field, name.section(':', 2), json);
            }
        }
        for (const Copy* part : std::as_const(removed)) {
            removeCopy(parts, part);
        }
    }

    static void setFromJson(Node& node, Field field, const QString& entry, QByteArray json) {
        if (!entry.isEmpty()) {
            QJsonObject map = QJsonDocument::fromJson(node.get<Properties>(field).toJson()).object();
            json == "null" ? map.remove(entry) : void(map.insert(entry, json.toLongLong()));
            json = QJsonDocument(map).toJson(QJsonDocument::Compact);
        }
        readJson(json, [&](const Json& root) { node.set(field, readValue(root, field, Rotations::Exact)); });
    }

    const Scene& m_stored;
    QSet<Key> m_uncut;
};

} // namespace

QString valuesOf(const Node& node) {
    QString text = labelOf(node.kind);
    for (const auto& [field, value] : node.others) {
        text += isSeenByPeople(field) ? ' ' + labelOf(field) + '=' + displayText(value) : QString();
    }
    return text;
}

QStringList looksOf(const Scene& shown, Key under) {
    QStringList lines;
    walk(shown, under, [&](const Node& node, const glm::dmat4& world) {
        QString line = valuesOf(node) + (isShown(shown, node.key) ? "" : " unseen");
        for (const glm::dvec4& column : {world[3], world[0]}) {
            line += " | " + displayText(glm::vec3(glm::round(column * 100.0) / 100.0));
        }
        if (isDrawn(node.kind)) {
            lines.append(line);
        }
        return true;
    });
    lines.sort();
    return lines;
}

QString treeOf(const Scene& shown, Key under) {
    QStringList lines;
    for (Key key : shown.children(under)) {
        lines.append(lineOf(*shown.find(key)) + '(' + treeOf(shown, key) + ')');
    }
    lines.sort();
    return lines.join('\n');
}

std::optional<QString> treeByCopying(const Scene& stored) {
    const Copier copier(stored);
    for (Key prefab : stored.resources(Kind::Prefab)) {
        if (QStringList paths = pathsOf(copier.copiesUnder(prefab)); paths.removeDuplicates() > 0) {
            return std::nullopt;
        }
    }
    return textOf(copier.copiesUnder(noKey));
}

Scene flattened(const Scene& shown) {
    Scene flat;
    for (const NodeRef& original : shown.nodes()) {
        Node node = original->as(original->kind == Kind::Instance ? Kind::Group : original->kind);
        node.others.removeIf([](const FieldValue& other) { return !isSeenByPeople(other.field); });
        if (node.kind != Kind::Prefab) {
            flat.put(share(node));
        }
    }
    return flat;
}

} // namespace diorama::test
