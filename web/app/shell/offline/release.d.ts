declare const RELEASE: { version: string; files: Record<string, string> };
