// Splits an FBX file into its records.
#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/fbx/FbxRecord.h"
#include "core/formats/fbx/FbxValues.h"

#include <QRegularExpression>
#include <QtEndian>

namespace diorama {
namespace {

/// Zero passes, as a file need not state its version.
void checkFbxVersion(int version) {
    if (version > 0 && version < 6000) {
        giveUp(
            Text::tr("it is an FBX of version %1.%2 (%3), and Diorama reads version 6 and later. Open it in "
                     "Maya, 3ds Max or Autodesk's FBX Converter, and save it as FBX 2013 or later")
                .arg(version / 1000)
                .arg(version % 1000 / 100)
                .arg(version));
    }
}

class FbxParser {
public:
    explicit FbxParser(std::string_view file) : m_file(file), m_rest(file) {}

    FbxTree parseBinary() {
        constexpr size_t versionPlace = 23;
        takeFbxBytes(m_rest, versionPlace);
        m_tree.version = qFromLittleEndian<qint32>(takeFbxBytes(m_rest, 4).data());
        checkFbxVersion(m_tree.version);
        readBinaryChildren(m_tree.root, std::numeric_limits<quint64>::max(), 0);
        return std::move(m_tree);
    }

    FbxTree parseText() {
        static const QRegularExpression firstLine(R"(; FBX (\d)\.(\d))");
        const QRegularExpressionMatch match = firstLine.match(QLatin1String(m_file.substr(0, 32)));
        const int announced = match.captured(1).toInt() * 1000 + match.captured(2).toInt() * 100;
        checkFbxVersion(announced);
        m_rest.remove_prefix(m_rest.starts_with("\xef\xbb\xbf") ? 3 : 0);
        readTextChildren(m_tree.root, 0);
        if (!m_rest.empty()) {
            giveUpAsCutOff();
        }
        const std::optional<double> stated = m_tree.root["FBXHeaderExtension"]["FBXVersion"].number();
        m_tree.version = int(clamped(stated.value_or(announced), 0, 1e6F));
        checkFbxVersion(m_tree.version);
        return std::move(m_tree);
    }

private:
    FbxRecord& addChild(FbxRecord& parent, int depth) {
        if (++m_records > maxFbxRecords) {
            giveUp(Text::tr("it has more than %1 million records").arg(maxFbxRecords / 1'000'000));
        }
        if (depth >= maxFbxRecordDepth) {
            giveUp(Text::tr("its records are nested more than %1 deep").arg(maxFbxRecordDepth));
        }
        return parent.children.emplace_back();
    }

    quint64 place() const { return m_file.size() - m_rest.size(); }

    quint64 takeSize() {
        return m_tree.version >= 7500 ? qFromLittleEndian<quint64>(takeFbxBytes(m_rest, 8).data())
                                      : qFromLittleEndian<quint32>(takeFbxBytes(m_rest, 4).data());
    }

    /// A list of records closes with one that is all zeroes, which some programs leave out of inner lists.
    void readBinaryChildren(FbxRecord& parent, quint64 parentEnd, int depth) {
        while (place() < parentEnd) {
            const quint64 end = takeSize();
            takeSize();
            const quint64 valueBytes = takeSize();
            const std::string_view name = takeFbxBytes(m_rest, quint8(takeFbxBytes(m_rest, 1).front()));
            if (end == 0) {
                return;
            }
            FbxRecord& record = addChild(parent, depth);
            record = {name, takeFbxBytes(m_rest, valueBytes), true};
            readBinaryChildren(record, end, depth + 1);
            // If the children ran past the end, this is more than any file holds.
            takeFbxBytes(m_rest, end - place());
        }
    }

    /// Values may run over many lines. They end at a brace, or at the name of the next record.
    std::string_view takeTextValues() {
        const std::string_view start = m_rest;
        while (true) {
            const std::string_view before = m_rest;
            skipFbxSeparators(m_rest);
            if (takeFbxWord(m_rest).empty() || m_rest.starts_with(':')) {
                m_rest = before;
                return start.substr(0, start.size() - m_rest.size());
            }
        }
    }

    bool takeSign(char sign) {
        skipFbxSeparators(m_rest);
        const bool isThere = m_rest.starts_with(sign);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    void readTextChildren(FbxRecord& parent, int depth) {
        for (skipFbxSeparators(m_rest); !m_rest.empty() && !m_rest.starts_with('}');
             skipFbxSeparators(m_rest)) {
            FbxRecord& record = addChild(parent, depth);
            record.name = takeFbxWord(m_rest);
            if (record.name.empty() || !takeSign(':')) {
                giveUpAsCutOff();
            }
            record.encodedValues = takeTextValues();
            if (takeSign('{')) {
                readTextChildren(record, depth + 1);
                if (!takeSign('}')) {
                    giveUpAsCutOff();
                }
            }
        }
    }

    std::string_view m_file;
    std::string_view m_rest;
    FbxTree m_tree;
    qint64 m_records = 0;
};

} // namespace

FbxTree parseFbx(QByteArrayView bytes) {
    FbxParser parser({bytes.data(), size_t(bytes.size())});
    return bytes.startsWith("Kaydara FBX Binary") ? parser.parseBinary() : parser.parseText();
}

} // namespace diorama
