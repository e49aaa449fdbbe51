"""Shows PyInstaller the hook in this folder, through the entry point in pyproject.toml."""


def hook_dirs() -> list[str]:
    return list(__path__)
