from monumental_gui.audio.worker import main

if __name__ == "__main__":
    main()
