from gloaming.cli import main

main()
