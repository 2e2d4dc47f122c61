#include "core/session/assets/Bundle.h"

#include "core/base/Compression.h"

#include <QFileInfo>

namespace diorama {

Bundle packBundle(const Blobs& blobs, const AssetNames& names) {
    Bundle bundle;
    QByteArray bytes;
    for (const AssetName& name : names) {
        if (!bytes.isEmpty() && bytes.size() + QFileInfo(blobs.pathOf(name)).size() > usualBundleBytes) {
            break;
        }
        if (const Result<QByteArray> blob = blobs.read(name)) {
            bundle.label.names.append(name);
            bundle.label.sizes.append(blob->size());
            bytes += *blob;
        }
    }
    bundle.packed = compress(bytes);
    bundle.label.packedSize = bundle.packed.size();
    return bundle;
}

Result<> unpackBundle(const Blobs& blobs, const Bundle& bundle) {
    const QByteArray bytes = decompress(bundle.packed).value_or(QByteArray());
    QByteArrayView rest = bytes;
    for (qsizetype index = 0; index < bundle.label.names.size(); ++index) {
        const QByteArrayView blob = rest.first(std::min<qint64>(bundle.label.sizes[index], rest.size()));
        rest = rest.sliced(blob.size());
        if (const AssetName& name = bundle.label.names[index];
            AssetName::of(blob) == name && checkBlob(blob)) {
            if (Result<> written = blobs.putChecked(name, blob); !written) {
                return written;
            }
        }
    }
    return {};
}

} // namespace diorama
