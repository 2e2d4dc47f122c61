#include "core/formats/zip/ZipReader.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/Summary.h"
#include "core/formats/zip/ZipContents.h"
#include "core/import/FileFormats.h"

#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

namespace diorama {
namespace {

/// Those that keep the most of a model come first, and then all others that can be read.
const QStringList zipFormatsByMerit = [] {
    QStringList suffixes{"glb", "gltf", "fbx", "dae", "3mf", "obj", "ply"};
    for (const FileFormat& format : fileFormats) {
        if (format.isRead && !format.isScene && format.suffix != "zip") {
            suffixes.append(toQString(format.suffix));
        }
    }
    suffixes.removeDuplicates();
    return suffixes;
}();

struct ZippedModel {
    QString path;
    Package package;
};

/// Some sites call every model `scene` or `model`, and only its folder tells it from the others.
QString zippedNameOf(const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName();
    const bool isGeneric = foldedName(stem) == u"scene" || foldedName(stem) == u"model";
    return isGeneric && path.contains(u'/') ? path.section(u'/', -2, -2) : stem;
}

class ZipModelReader {
public:
    ZipModelReader(const ZipContents& contents, const QString& folder, PackageBuilder& builder)
        : m_contents(contents), m_builder(builder), m_options(builder.options()) {
        m_options.packFolder = folder;
    }

    void read() {
        for (const QString& format : zipFormatsByMerit) {
            if (m_models.isEmpty()) {
                readAll(m_contents.pathsWithSuffix(format));
            }
        }
        if (m_models.isEmpty()) {
            giveUp(m_errors.first());
        }
        for (const QString& error : std::as_const(m_errors)) {
            m_builder.notice(Text::tr("a model in it is left out: %1").arg(error));
        }
        noticeUnread();
        setCredit();
        m_builder.setFormatInZip(suffixOf(m_models.first().path));
        if (m_models.size() == 1) {
            m_builder.addPackage(m_models.first().package, noKey);
        } else {
            addSideBySide();
        }
    }

private:
    void readAll(const QStringList& paths) {
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const QString& path = paths[index];
            // One name in several folders is one model, made for several engines.
            if (m_names.contains(foldedName(zippedNameOf(path)))) {
                m_unread.append(path);
                continue;
            }
            m_options.progress = [this, index, count = double(paths.size())](double done) {
                m_builder.options().progress((double(index) + done) / count);
            };
            if (Result<Package> package = readPackage(m_options.packFolder + u'/' + path, m_options)) {
                m_builder.countTriangles(package->storedTriangles);
                m_names.insert(foldedName(zippedNameOf(path)));
                m_models.append({path, std::move(*package)});
            } else {
                m_errors.append(package.error());
            }
        }
    }

    /// Of the formats that were not tried, it names the files that are not plainly copies of what was read.
    void noticeUnread() {
        constexpr qsizetype mostNamed = 10;
        QSet<QString> stems;
        for (const ZippedModel& model : std::as_const(m_models)) {
            stems.insert(foldedName(QFileInfo(model.path).completeBaseName()));
        }
        for (const QString& format :
             zipFormatsByMerit.mid(zipFormatsByMerit.indexOf(suffixOf(m_models.first().path)) + 1)) {
            for (const QString& path : m_contents.pathsWithSuffix(format)) {
                if (!stems.contains(foldedName(QFileInfo(path).completeBaseName()))) {
                    m_unread.append(path);
                }
            }
        }
        if (!m_unread.isEmpty()) {
            const QString more = m_unread.size() > mostNamed ? ", …" : "";
            m_builder.notice(Text::tr("these models in it are left out; unpack it to import them: %1")
                                 .arg(m_unread.mid(0, mostNamed).join(", ").left(1000) + more));
        }
    }

    /// Several models keep their own credits under that of their groups. One alone has just one.
    void setCredit() {
        static const QRegularExpression namesLicence(R"(licen[cs]e|\bCC[0 -])",
                                                     QRegularExpression::CaseInsensitiveOption);
        const Scene& first = m_models.first().package.scene;
        const bool isAlone = m_models.size() == 1 && first.childCount(noKey) > 0;
        const auto own =
            isAlone ? first.find(first.childAt(noKey, 0))->get<QString>(Field::Credit) : QString();
        if (const QString packs = m_contents.credit(); !packs.isEmpty() && !own.contains(namesLicence)) {
            m_builder.setCredit(own.isEmpty() || packs.contains(own) ? packs : QString(own + " · " + packs));
        }
    }

    void addSideBySide() {
        QList<Bounds> extents;
        double widest = 0;
        for (const ZippedModel& model : std::as_const(m_models)) {
            // A copy, so that the meshes that it decodes are not kept.
            Package measured = model.package;
            const Bounds bounds = summarize(measured).bounds;
            extents.append(bounds.isEmpty() ? Bounds{glm::dvec3(0), glm::dvec3(0)} : bounds);
            widest = std::max({widest, extents.last().size().x, extents.last().size().z});
        }
        const auto columns = qsizetype(std::ceil(std::sqrt(double(m_models.size()))));
        for (qsizetype index = 0; index < m_models.size(); ++index) {
            auto& [path, package] = m_models[index];
            const glm::dvec3 foot(extents[index].center().x, extents[index].min.y, extents[index].center().z);
            const auto [row, column] = std::lldiv(index, columns);
            Node group{.name = zippedNameOf(path)};
            group.transform.position = glm::dvec3(column, 0, row) * widest * 1.25 - foot;
            for (QString& notice : package.notices) {
                notice = Text::tr("%1: %2").arg(QFileInfo(path).fileName(), notice);
            }
            m_builder.addPackage(package, m_builder.addNode(std::move(group)));
        }
    }

    const ZipContents& m_contents;
    PackageBuilder& m_builder;
    FormatOptions m_options;
    QList<ZippedModel> m_models;
    QSet<QString> m_names;
    QStringList m_errors;
    QStringList m_unread;
};

void checkHoldsModels(const ZipContents& contents) {
    const auto isHeld = [&](const QString& suffix) { return !contents.pathsWithSuffix(suffix).isEmpty(); };
    if (std::ranges::any_of(zipFormatsByMerit, isHeld)) {
        return;
    }
    if (const QStringList packed = contents.pathsWithSuffix("rar") + contents.pathsWithSuffix("7z");
        !packed.isEmpty()) {
        giveUp(Text::tr("Diorama cannot open \"%1\" in it. Unpack that, and import the model")
                   .arg(packed.first().right(200)));
    }
    giveUp(Text::tr("it holds no model of these kinds: %1").arg(u'.' + zipFormatsByMerit.join(", .")));
}

} // namespace

void readZip(PackageBuilder& builder) {
    QFile file(builder.path());
    const ZipContents contents(mapModelFile(file));
    checkHoldsModels(contents);
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        giveUp(Text::tr("Cannot make a temporary folder: %1").arg(folder.errorString()));
    }
    contents.unpackInto(folder.path());
    // The unpacked files are soon gone, so they stay out of the caller's log.
    const ReferencedFileLog unpackedFiles;
    ZipModelReader(contents, QFileInfo(folder.path()).canonicalFilePath(), builder).read();
}

} // namespace diorama
