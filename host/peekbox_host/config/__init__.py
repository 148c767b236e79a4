"""Validates boards, routines and show files."""
