#include "ui/panels/inspector/MaterialButton.h"

#include "ui/assets/RenderSwatch.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

MaterialButton::MaterialButton(Workspace& workspace) : m_workspace(workspace) {
    setIcon(diorama::icon("material"));
    setIconSize({18, 18});
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setStyleSheet("QPushButton { text-align: left; padding: 2px 4px; border-color: transparent; min-width: 0;"
                  "background: palette(alternate-base); color: palette(text); }"
                  "QPushButton:hover { border-color: palette(mid); }"
                  "QPushButton:focus { border-color: palette(link); }"
                  "QPushButton:disabled { background: transparent; }");
}

void MaterialButton::present(const QString& text, const std::optional<ResolvedMaterial>& material) {
    setText(u' ' + withoutMnemonics(text.simplified()));
    setToolTip(plainToolTip(text));
    if (!material) {
        if (std::exchange(m_drawn, {})) {
            setIcon(diorama::icon("material"));
        }
        return;
    }
    AssetCache& assets = m_workspace.assets();
    const auto readyCount =
        int(std::ranges::count_if(material->material.textures, [&](const Texture& texture) {
            return !texture.picture.isNull() && assets.state(texture.picture) == AssetCache::State::Ready;
        }));
    if (!m_drawn || m_drawn->material != material->material || m_readyCount != readyCount) {
        setIcon(QPixmap::fromImage(
            renderSwatch(*material, assets, qRound(iconSize().width() * devicePixelRatioF()))));
        m_drawn = material;
        m_readyCount = readyCount;
    }
}

} // namespace diorama
