pub fn run(_: termio::lang::Messages) -> anyhow::Result<()> {
    anyhow::bail!("the menu is not built yet")
}
