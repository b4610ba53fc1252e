#include "theme.h"

#include "flatstyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>
#include <QToolTip>

namespace carillon {

namespace {

constexpr QLatin1StringView themeKey("theme");

bool isDark(const QPalette &palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QColor colourOf(Tone tone, bool isForDark)
{
    constexpr std::array<QRgb, 7> light{0x1D2330, 0x566070, 0x1A5BC4, 0x146C37, 0xB8261F, 0x855400, 0x7B3FB8};
    constexpr std::array<QRgb, 7> dark{0xE3E6EC, 0xA7AFBD, 0x80B4FF, 0x62CF8C, 0xFF938B, 0xE8B44F, 0xCDA5FA};
    return (isForDark ? dark : light)[size_t(tone)];
}

QPalette paletteOf(bool dark)
{
    const auto pick = [dark](QRgb forLight, QRgb forDark) { return QColor(dark ? forDark : forLight); };
    const QColor text = colourOf(Tone::Plain, dark);
    QPalette palette(pick(0xFFFFFF, 0x30353E), pick(0xF2F4F7, 0x24282F));
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1B1E24));
    palette.setColor(QPalette::AlternateBase, pick(0xF8F9FB, 0x20232A));
    palette.setColor(QPalette::Mid, pick(0xD5DAE2, 0x3C424D));
    palette.setColor(QPalette::Highlight, pick(0xD7E6FC, 0x263D5E));
    palette.setColor(QPalette::ToolTipBase, palette.button().color());
    palette.setColor(QPalette::PlaceholderText, colourOf(Tone::Muted, dark));
    palette.setColor(QPalette::Link, colourOf(Tone::Accent, dark));
    palette.setColor(QPalette::LinkVisited, colourOf(Tone::Accent, dark));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x99A1AE, 0x6C7482));
    }
    return palette;
}

} // namespace

QColor colourOf(Tone tone)
{
    return colourOf(tone, isDark(QApplication::palette()));
}

QColor tintOf(Tone tone, double strength)
{
    const QColor base = QApplication::palette().base().color();
    // The amber that can be read on white is brown, and would tint it grey.
    const QColor colour = tone == Tone::Doubtful ? QColor(0xF0A000) : colourOf(tone);
    const auto mix = [strength](int from, int to) { return qRound(from + (to - from) * strength); };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()), mix(base.blue(), colour.blue())};
}

QColor lineColour()
{
    return QApplication::palette().mid().color();
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

ThemeSwitch::ThemeSwitch() : m_isSystemDark(isDark(QApplication::palette()))
{
    QApplication::setStyle(new FlatStyle);
    choose(enumNamed<Theme>(QSettings().value(themeKey).toString()).value_or(Theme::System));
}

void ThemeSwitch::choose(Theme theme)
{
    m_theme = theme;
    QSettings().setValue(themeKey, nameOf(theme));
    const QPalette palette = paletteOf(theme == Theme::System ? m_isSystemDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace carillon
