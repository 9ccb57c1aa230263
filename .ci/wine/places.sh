# shellcheck shell=bash disable=SC2034
# What is kept between runs under Wine.

wine_folder=$(realpath --canonicalize-missing "${WINE_FOLDER:-build/wine}")
wine_system=$wine_folder/system
wine_wheels=$wine_folder/wheels
# Windows-1252 cannot spell this name, which shows up any code that leans on the system's code page.
wine_checkout=$wine_folder/Сборка
