#include "app/cli/peer/Script.h"

#include "core/authoring/Clone.h"
#include "core/authoring/CopyCount.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/edit/json/EditJson.h"
#include "core/import/ImportPlacement.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

#include <numeric>

namespace diorama {
namespace {

class EditReader {
public:
    /// Given a count, it only counts: it makes no copies and reads no files, and its Edits are of no use.
    EditReader(SharedModel& model, QStringList& notices, CopyCount* count = nullptr)
        : m_model(model), m_notices(notices), m_count(count) {}

    Edit read(const Json& line) {
        static const std::map<std::string_view, Edit (EditReader::*)(const Json&)> readers{
            {Add::name, &EditReader::readAdd},           {Duplicate::name, &EditReader::readDuplicate},
            {Reparent::name, &EditReader::readReparent}, {Batch::name, &EditReader::readBatch},
            {Undo::name, &EditReader::readUndo},         {Redo::name, &EditReader::readRedo},
            {"import", &EditReader::readImport},
        };
        static const std::map<std::string_view, Edit (*)(const Json&)> plainReaders{
            {Place::name, [](const Json& json) -> Edit { return Place::read(json, Rotations::Normalize); }},
            {Set::name, [](const Json& json) -> Edit { return Set::read(json, Rotations::Normalize); }},
            {Delete::name, [](const Json& json) -> Edit { return Delete{json["keys"].toList(readKey)}; }},
            {Jump::name, [](const Json& json) -> Edit { return Jump{readStep(json["step"])}; }},
            {Revert::name, [](const Json& json) -> Edit { return Revert{readStep(json["step"])}; }},
            {Reapply::name, [](const Json& json) -> Edit { return Reapply{readStep(json["step"])}; }},
            {Checkpoint::name,
             [](const Json& json) -> Edit {
                 return Checkpoint{readStep(json["step"]), json["title"].toString()};
             }},
            {Open::name, readOpen},
        };
        const Json name = line["edit"];
        if (const auto reader = readers.find(name.toView()); reader != readers.end()) {
            return (this->*reader->second)(line);
        }
        const auto reader = plainReaders.find(name.toView());
        if (reader == plainReaders.end()) {
            name.fail(Text::tr("there is no Edit \"%1\"").arg(name.toString().left(80)));
        }
        return reader->second(line);
    }

private:
    /// Within a batch, with the parts so far applied.
    const Scene& scene() const { return m_batch ? m_batch->scene() : m_model.draft().scene; }

    QList<Key> readPresentKeys(const Json& list) const {
        const QList<Key> keys = list.toList(readKey);
        if (!keys.isEmpty() && std::ranges::none_of(keys, [&](Key key) { return scene().contains(key); })) {
            list.fail(Text::tr("what it names is not in the scene; it may have been deleted"));
        }
        return keys;
    }

    Edit readAdd(const Json& line) {
        const auto key = line.find("key");
        Node node{.key = key && !key->isNull() ? readKey(*key) : m_model.freshKeys().next(),
                  .kind = readKind(line["kind"])};
        node.name = labelOf(node.kind);
        readFields(line, node, Rotations::Normalize, {"edit", "id", "key", "kind"});
        if (!line.find("order")) {
            node.order = orderAtEnd(scene(), node.parent);
        }
        return Add{{share(std::move(node))}};
    }

    Edit readDuplicate(const Json& line) {
        const QList<Key> keys = readPresentKeys(line["keys"]);
        const Result<> fits = m_count ? m_count->addCopiesOf(scene(), keys) : Result<>();
        if (!fits) {
            line.fail(fits.error());
        }
        return m_count ? Duplicate() : duplicating(scene(), keys, m_model.freshKeys());
    }

    Edit readReparent(const Json& line) {
        const auto readPresent = [&](std::string_view name) {
            const auto member = line.find(name);
            const Key key = member && !member->isNull() ? readKey(*member) : noKey;
            if (key != noKey && !scene().contains(key)) {
                member->fail(Text::tr("there is no node %1").arg(quint64(key)));
            }
            return key;
        };
        return reparenting(scene(), readPresentKeys(line["keys"]), readPresent("parent"),
                           readPresent("before"))
            .edit;
    }

    Edit readBatch(const Json& line) {
        if (!m_batch) {
            m_scratch = scene();
            m_batch.emplace(m_scratch);
        }
        return Batch{line["edits"].toList([&](const Json& json) {
            Edit part = read(json);
            // A nested batch has applied its own parts. Whether a part fits is for the Model to say.
            if (json["edit"].toView() != Batch::name) {
                change(*m_batch, m_model.draft().history, part);
            }
            return part;
        })};
    }

    Edit readImport(const Json& line) {
        if (m_count) {
            return Add();
        }
        const auto option = [&](std::string_view name, const QString& usual) {
            const auto member = line.find(name);
            return !member ? usual
                           : (member->isString() ? member->toString() : QString::number(member->toNumber()));
        };
        const Result<ImportedFile> model =
            parseSourceSpace(option("unit", "m"), option("up", "y")).and_then([&](SourceSpace space) {
                return importModel({line["path"].toString(), space});
            });
        if (!model) {
            line.fail(model.error());
        }
        m_notices += model->notices;
        Node root = model->root();
        readFields(line, root, Rotations::Normalize, {"edit", "id", "path", "unit", "up"});
        return importing(scene(), {{&*model, root}}, m_model.freshKeys());
    }

    Edit readUndo(const Json& /*line*/) { return undoing(m_model.draft().history); }
    Edit readRedo(const Json& /*line*/) { return redoing(m_model.draft().history); }

    static Edit readOpen(const Json& line) {
        const QString path = line["path"].toString();
        const Result<Scene> opened = readSceneFile(path);
        if (!opened) {
            line.fail(opened.error());
        }
        return Open{*opened, QFileInfo(path).fileName()};
    }

    SharedModel& m_model;
    QStringList& m_notices;
    CopyCount* m_count;
    Scene m_scratch;
    std::optional<Transaction> m_batch;
};

/// Of a line that is a batch, in it or in those that it holds.
qsizetype duplicatesIn(const Json& line) {
    const auto name = line.find("edit");
    if (!name || !name->isString() || name->toView() != Batch::name) {
        return name && name->isString() && name->toView() == Duplicate::name ? 1 : 0;
    }
    const QList<qsizetype> counts = line["edits"].toList(duplicatesIn);
    return std::reduce(counts.begin(), counts.end());
}

Edit readScriptEdit(const Json& line, SharedModel& model, QStringList& notices) {
    // Copies of copies double with each part, so a short line can ask for millions.
    if (duplicatesIn(line) > 1) {
        CopyCount count;
        EditReader(model, notices, &count).read(line);
    }
    return EditReader(model, notices).read(line);
}

Question readQuestion(const Json& line) {
    using Topic = Question::Topic;
    static const std::map<std::string_view, Topic> topics{
        {"status", Topic::Status}, {"scene", Topic::Scene}, {"history", Topic::History},
        {"save", Topic::Save},     {"board", Topic::Board}, {"people", Topic::People}};
    const Json name = line["ask"];
    const auto topic = topics.find(name.toView());
    if (topic == topics.end()) {
        name.fail(Text::tr("there is no question \"%1\"").arg(name.toString().left(80)));
    }
    return {topic->second, topic->second == Topic::Save ? line["path"].toString() : QString()};
}

} // namespace

ScriptLine readScriptLine(QByteArrayView line, SharedModel& model) {
    ScriptLine result;
    const auto error = readJson(line, [&](const Json& json) {
        if (const auto id = json.find("id")) {
            result.id = id->toJson();
        }
        if (json.find("ask")) {
            result.request = readQuestion(json);
        } else if (json.find("send")) {
            result.request = readSending(json);
        } else {
            result.request = readScriptEdit(json, model, result.notices);
        }
    });
    if (error) {
        result.request = Rejection{error->reason};
    }
    return result;
}

} // namespace diorama
